import { html, type TemplateResult } from 'lit';

/** The speed step, in a ring that fills as the next comes nearer: that is the fraction of `exactStep`. */
export function speedGauge(exactStep: number, steps: number): TemplateResult {
  const step = Math.floor(exactStep);
  const percent = step === steps ? 100 : Math.round(100 * (exactStep - step));
  return html`
    <div class="speed" role="img" aria-label="Velocidade ${step} de ${steps}" data-testid="speed">
      <div class="dial">
        <svg viewBox="-20 -20 40 40" ?data-near=${percent >= 75}>
          <circle r="18" stroke="#fff3" />
          <circle r="18" stroke="currentColor" pathLength="100" stroke-dasharray="${percent} 100" />
        </svg>
        <b translate="no" .textContent=${String(step)}></b>
      </div>
      <span>veloc.</span>
    </div>
  `;
}
