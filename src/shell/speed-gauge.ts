import { html, type TemplateResult } from 'lit';

const [WIDTH, HEIGHT] = [26, 120];

/** The path of the lowest `count` of a ladder's `steps` rungs, which widen upwards. */
function rungs(count: number, steps: number): string {
  return Array.from({ length: count }, (_, rung) => {
    const length = 7 + (12 * rung) / (steps - 1);
    return `M${(WIDTH - length) / 2} ${HEIGHT * (1 - (rung + 0.5) / steps)}h${length}`;
  }).join('');
}

/**
 * A ladder with one rung for each speed step, lit up to the current one. A ring around the step's number fills as the
 * next comes nearer: that is the fraction of `exactStep`.
 */
export function speedGauge(exactStep: number, steps: number): TemplateResult {
  const step = Math.floor(exactStep);
  const percent = step === steps ? 100 : Math.round(100 * (exactStep - step));
  return html`
    <div class="speed" role="img" aria-label="Velocidade ${step} de ${steps}" data-testid="speed">
      <svg class="ladder" viewBox="0 0 ${WIDTH} ${HEIGHT}" stroke-width=${(0.6 * HEIGHT) / steps}>
        <linearGradient id="heat" x2="0" y1="100%" y2="0" gradientUnits="userSpaceOnUse">
          <stop stop-color="#64df9b" />
          <stop offset=".5" stop-color="#ffd85e" />
          <stop offset="1" stop-color="#ff739e" />
        </linearGradient>
        <path stroke="#fff3" d=${rungs(steps, steps)} />
        <path stroke="url(#heat)" d=${rungs(step, steps)} />
      </svg>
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
