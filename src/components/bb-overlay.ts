import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from 'lit';
import styles from './bb-overlay.css?inline';
import { muteButton } from './mute-button.ts';
import { openMenu } from './open-menu.ts';
import { select } from './selection.ts';
import { controls, installer, isDialogOpen, isOverlayUp, preferences, service, update } from './shared.ts';
import { controlStyles } from './styles/controls.ts';
import { countOf, formatNumber } from './text.ts';

function button(label: string, press: () => void, style = ''): TemplateResult {
  return html`<button class=${style} @click=${press}>${label}</button>`;
}

function install(): void {
  if (installer.value === 'prompt') installer.prompt();
  else openMenu((menus) => menus.showInstallHelp());
}

/** What stands over a paused or finished game. It is not modal: on a wide screen the sidebar still works. */
export class BbOverlay extends LitElement {
  static override styles = [controlStyles, unsafeCSS(styles)];

  private readonly phase = select(this, service, () => service.phase);
  private readonly canUndo = select(this, service, () => !!service.undoable);
  private readonly guarded = select(this, controls.guard, () => controls.guard.value);
  private readonly installRoute = select(this, installer, () => installer.value);
  private readonly acceptUpdate = select(this, update, () => update.value);
  private readonly muted = select(this, preferences, () => preferences.value.muted);
  private focusedFor = '';

  constructor() {
    super();
    // Another tab can change the result while it is up.
    select(this, service, () => service.phase === 'ended' && service.match);
  }

  protected override render(): unknown {
    const ended = this.phase() === 'ended';
    if (!isOverlayUp()) return nothing;
    const acceptUpdate = this.acceptUpdate();
    return html`
      <section aria-labelledby="title">
        <fieldset ?disabled=${ended && this.guarded()}>
          ${ended ? this.renderResult() : this.renderPause()}
          ${button('Ajustes', () => openMenu((menus) => menus.showSettings()))}
          ${button('Estatísticas', () => openMenu((menus) => menus.showStatistics()))}
          ${this.installRoute() ? button('Instalar', install, 'offer') : nothing}
          ${acceptUpdate ? button('Atualizar', acceptUpdate, 'offer') : nothing}
        </fieldset>
        ${muteButton(this.muted())}
      </section>
    `;
  }

  /** Takes the focus when the overlay comes up, and again if the button that had it goes away. */
  protected override updated(): void {
    const primary = this.renderRoot.querySelector<HTMLElement>('.primary:enabled');
    const screen = primary ? this.phase() : '';
    const focusIsLost = document.activeElement === document.body;
    if (!isDialogOpen() && (screen !== this.focusedFor || focusIsLost)) {
      primary?.focus({ preventScroll: true });
    }
    this.focusedFor = screen;
  }

  private renderPause(): TemplateResult {
    return html`
      <h2 id="title">Pausa</h2>
      <p>Respire e volte quando quiser.</p>
      ${button('Continuar', () => service.resume(), 'primary')}
      ${button('Reiniciar', () => service.restart(), 'whole')}
      ${this.canUndo() ? button('Desfazer reinício', () => service.undoRestart(), 'whole') : nothing}
    `;
  }

  private renderResult(): TemplateResult {
    const { match, record } = service;
    const { score, lines } = match.game;
    const missing = record - score;
    const isRecord = missing <= 0 && score > match.recordToBeat;
    const distance =
      missing > 0
        ? `${missing > 1 ? 'Faltaram' : 'Faltou'} ${countOf(missing, 'ponto')} para o recorde.`
        : 'Você igualou o recorde.';
    return html`
      <h2 id="title">Fim de jogo</h2>
      <p class="result">Pontuação: ${formatNumber(score)} · linhas: ${formatNumber(lines)}</p>
      <p class=${isRecord ? 'record' : ''}>${isRecord ? 'Novo recorde!' : record > 0 ? distance : ''}</p>
      ${button('Jogar novamente', () => service.restart(), 'primary')}
      ${
        match.log
          ? [
              button('Rever', () => openMenu((menus) => menus.watchMatch(match))),
              button('Compartilhar', () => openMenu((menus) => menus.shareMatch(match))),
            ]
          : nothing
      }
    `;
  }
}

customElements.define('bb-overlay', BbOverlay);
