import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Match } from '../../model/match.ts';
import type { App } from '../../ui/app.ts';
import { closeButton } from '../../ui/close-button.ts';
import { controlStyles } from '../../ui/control-styles.ts';
import { select, whileConnected } from '../../ui/selection.ts';
import { countOf } from '../../ui/text.ts';
import styles from './bb-notice.css?inline';
import { isUnsaved, UNSAVED } from './storage-notices.ts';

export type Place = 'play' | 'overlay' | 'dialog';

/** What the cards beside the score can hold. A longer message waits for the pause or the result. */
const LONGEST_IN_PLAY = 64;

export function placeOf({ screens, service: { phase } }: App): Place {
  if (screens.top.modal) return 'dialog';
  return phase === 'paused' || phase === 'ended' ? 'overlay' : 'play';
}

/** Time to read a message out of the corner of an eye. */
function readingMs(text: string): number {
  return 2500 + 60 * text.length;
}

/** The newest message, which leaves once there has been time to read it, or the offer to undo a restart. */
export class BbNotice extends LitElement {
  static override styles = [controlStyles, unsafeCSS(styles)];

  private timed: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly app: App) {
    super();
    select(this, app.notices, () => app.notices.value);
    select(this, app.screens, () => placeOf(app));
    select(this, app.storageProblems, () => isUnsaved(app));
    select(this, app.service, () => this.undoable);
    whileConnected(this, () => {
      const listening = new AbortController();
      document.addEventListener('visibilitychange', () => this.requestUpdate(), listening);
      return () => listening.abort();
    });
  }

  private get undoable(): Match | undefined {
    return this.app.service.phase === 'playing' ? this.app.service.undoable : undefined;
  }

  private get message(): string | undefined {
    const inPlay = placeOf(this.app) === 'play';
    const fitting = this.app.notices.value.filter((text) => !inPlay || text.length <= LONGEST_IN_PLAY);
    return this.undoable ? undefined : fitting.at(-1);
  }

  protected override render(): TemplateResult {
    const { message, undoable } = this;
    const place = placeOf(this.app);
    const warns = place === 'overlay' && isUnsaved(this.app);
    return html`
      <div role="status" class=${place}>
        ${undoable ? this.renderUndo(undoable) : nothing}
        ${message && !(warns && message === UNSAVED) ? this.renderMessage(message) : nothing}
        ${warns ? html`<p class="lasting"><span>${UNSAVED}</span></p>` : nothing}
      </div>
    `;
  }

  /** Reading time counts only while the message can be seen. */
  protected override updated(): void {
    const message = document.hidden ? undefined : this.message;
    if (message === this.timed) return;
    this.timed = message;
    clearTimeout(this.timer);
    if (message) this.timer = setTimeout(() => this.dismiss(message), readingMs(message));
  }

  private renderMessage(message: string): TemplateResult {
    return html`<p><span .textContent=${message}></span>${closeButton('Fechar aviso', () => this.dismiss(message))}</p>`;
  }

  private renderUndo({ game, rival }: Match): unknown {
    const { service } = this.app;
    const what =
      rival?.challenger && rival.challenger.seed !== service.match.rival?.challenger?.seed
        ? 'Você saiu do desafio.'
        : 'Partida reiniciada.';
    const score = `Tinha ${countOf(game.score, 'ponto')}.`;
    // Made anew, because a translator may have replaced the old words' nodes.
    return keyed(
      what + score,
      html`<p><span><b>${what}</b> ${score}</span><button data-undo aria-keyshortcuts="Control+Z" @click=${() => service.undoRestart()}>Desfazer</button></p>`,
    );
  }

  private dismiss(message: string): void {
    const { notices } = this.app;
    notices.set(notices.value.filter((other) => other !== message));
  }
}

customElements.define('bb-notice', BbNotice);
