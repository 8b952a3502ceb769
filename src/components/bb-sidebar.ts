import { html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { levelOf } from '../engine/rules.ts';
import './bb-preview.ts';
import styles from './bb-sidebar.css?inline';
import { muteButton } from './mute-button.ts';
import { select } from './selection.ts';
import { controls, preferences, service } from './shared.ts';
import { controlStyles } from './styles/controls.ts';
import { formatNumber } from './text.ts';

function figure(label: string, id: string, value: number): TemplateResult {
  const text = formatNumber(value);
  return html`<div class=${id}><dt>${label}</dt><dd data-testid=${id} ?data-long=${text.length > 6}>${text}</dd></div>`;
}

/** Title, figures, next piece and help. It has no box of its own: the page's grid places each part. */
export class BbSidebar extends LitElement {
  static override styles = [controlStyles, unsafeCSS(styles)];

  private readonly score = select(this, service, () => service.game.score);
  private readonly record = select(this, service, () => service.record);
  private readonly lines = select(this, service, () => service.game.lines);
  private readonly phase = select(this, service, () => service.phase);
  private readonly muted = select(this, preferences, () => preferences.value.muted);

  protected override render(): TemplateResult {
    return html`
      <header part="bare">
        <h1>Blocos de Bolso</h1>
        <p>encaixe, gire e limpe linhas ✦</p>
      </header>
      <dl class="card">
        ${figure('PONTUAÇÃO', 'score', this.score())}
        ${figure('RECORDE', 'record', this.record())}
        ${figure('linhas', 'lines', this.lines())}
        ${figure('nível', 'level', levelOf(this.lines()))}
      </dl>
      <section class="card">
        <h2>PRÓXIMA PEÇA</h2>
        <bb-preview></bb-preview>
      </section>
      <div class="actions" ?hidden=${this.phase() === 'watching'}>
        <button class="primary" ?disabled=${this.phase() === 'ended'} @click=${() => controls.tap('pause')}>${this.phase() === 'paused' ? 'Continuar' : 'Pausar'}</button>
        <button @click=${() => controls.tap('restart')}>Reiniciar</button>
      </div>
      ${muteButton(this.muted())}
      <p class="card help"><slot>Teclado: ← → mover · ↑ girar · <span>↓ acelerar</span> · <span>espaço soltar</span> · <span>P pausar</span></slot></p>
    `;
  }
}

customElements.define('bb-sidebar', BbSidebar);
