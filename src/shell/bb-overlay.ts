import { computed } from '@preact/signals-core';
import { html, type LitElement, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, queryAssignedElements, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { buttonOf, renderedDescendants } from '../input/flat-tree.ts';
import { isStarted } from '../model/saved-game.ts';
import type { Target } from '../model/target.ts';
import type { OfflineState } from '../platform/offline-status.ts';
import type { Phase } from '../service/events.ts';
import { AppElement } from '../ui/app-element.ts';
import { brand, pocketMark } from '../ui/brand.ts';
import { undoButton } from '../ui/buttons.ts';
import { whileConnected } from '../ui/connected.ts';
import { sharedStyles, sheetStyles } from '../ui/styles.ts';
import { countOf, formatNumber, nounFor, resultText, targetName } from '../ui/text.ts';
import './bb-menu.ts';
import { tap } from '../ui/action-events.ts';
import styles from './bb-overlay.css?inline';

const OFFLINE_TEXTS: Readonly<Partial<Record<OfflineState, string>>> = {
  ready: 'Funciona sem internet',
  missing: 'Ainda não funciona sem internet: falta baixar uma parte.',
};

function goalView(target: Target): TemplateResult {
  return html`<p class="goal" translate="no"><bdi>${targetName(target)}</bdi>: ${countOf(target.score, 'ponto')}</p>`;
}

/**
 * What stands over a paused or finished game. It is not modal: on a wide screen the sidebar still works.
 *
 * @slot result - The full result. Without it, a finished game gets its score and "Jogar novamente".
 * @slot round - On the pause, the name of the game's round.
 * @slot description - On the pause, the board in words.
 * @slot notice - Notices, which cover the game's name.
 * @fires bb-tap - From the buttons that continue, restart and mute.
 */
@customElement('bb-overlay')
export class BbOverlay extends AppElement {
  static override styles = [sharedStyles, sheetStyles, unsafeCSS(styles)];

  @queryAssignedElements({ slot: 'result' }) private results!: LitElement[];

  /** Nothing in play, so that a move renders nothing. */
  private readonly saved = computed(() => (this.service.phase === 'playing' ? undefined : this.service.current));

  /** Whether the paused game came from storage, and so is greeted. */
  @state() private isRestored = false;
  /** Whether the game has just ended, so that the result animates in. One that was reloaded or come back to does not. */
  @state() private isArriving = false;
  /** What the focus was last set for. */
  private focusedFor: { readonly phase?: Phase; readonly id?: string } = {};
  /** The button that gets the focus back after a replay. It is hidden when the viewer closes, so the stack cannot do it. */
  private lastPressed: HTMLElement | undefined;

  constructor() {
    super();
    whileConnected(this, () =>
      this.service.subscribe(({ finished, replaced }) => {
        if (finished || replaced) this.isArriving = !replaced;
      }),
    );
    whileConnected(this, () => {
      this.noteRestored();
      return this.service.subscribe(
        ({ replaced }) => (replaced || this.service.phase === 'playing') && this.noteRestored(),
      );
    });
  }

  /** Focuses the main button. */
  override focus(): void {
    const main = renderedDescendants(this).find((element) => element.matches('.primary'));
    main?.focus({ preventScroll: true });
  }

  /** Under a replay it is hidden but stays rendered, so that the same buttons come back. */
  protected override render(): TemplateResult | typeof nothing {
    const saved = this.saved.value;
    if (!saved) return nothing;
    const { over } = saved.game;
    return html`
      <section
        class=${classMap({ overlay: true, ended: over, arriving: this.isArriving, 'reduced-motion': this.services.reducedMotion.value })}
        aria-label=${over ? 'Fim de jogo' : 'Pausa'}
        ?hidden=${this.service.phase === 'watching'}
        @click=${this.notePressed}
        @animationend=${this.endArrival}
      >
        ${over ? html`<slot name="result" @slotchange=${this.takeResult}>${this.renderPlainResult()}</slot>` : this.renderPause()}
        <bb-menu></bb-menu>
        <div class="top">${brand()}<div><slot name="notice"></slot></div></div>
      </section>
    `;
  }

  /** Takes the focus once its buttons are there. */
  protected override async updated(): Promise<void> {
    await Promise.all(this.results.map((result) => result.updateComplete));
    const { phase, current } = this.service;
    const before = this.focusedFor;
    this.focusedFor = { phase, id: current.id };
    if (this.screens.top.menu !== this) return;
    if (phase === before.phase && current.id === before.id) this.screens.restoreFocus();
    else if (before.phase === 'watching' && this.lastPressed?.isConnected)
      this.lastPressed.focus({ preventScroll: true });
    else this.focus();
  }

  private renderPause(): TemplateResult {
    const { service } = this;
    const { game, round } = service.current;
    const target = service.target.value;
    const { undoable, waiting } = service;
    // With one game of the player's own waiting, leaving the round and going back to that game are the same thing.
    const offersLeaving = round && !(waiting.length === 1 && !waiting[0]?.round);
    // The notice of a finished download says the same as the last line.
    const yielding = this.services.offline.state.value === 'ready' && this.services.notices.value.length > 0;
    return html`
      <div class="story">
        <h2>Pausa</h2>
        <p>Respire e volte quando quiser.</p>
        <slot name="round"></slot>
        <div class="pocket">
          ${pocketMark}
          <p>
            <b translate="no" .textContent=${formatNumber(game.score)}></b>
            <span .textContent=${`${nounFor(game.score, 'ponto')} · ${countOf(game.lines, 'linha')}`}></span>
          </p>
        </div>
        ${target?.marks ? goalView(target) : nothing}
        <p class="greeting" ?hidden=${!this.isRestored}>Sua partida ficou guardada no bolso.</p>
        <slot name="description"></slot>
      </div>
      <div class="actions">
        <div class="choices">
          <button class="primary" @click=${tap(this, 'pause')}>Continuar</button>
          <button data-no-arrows @click=${tap(this, 'restart')}>Reiniciar</button>
          ${offersLeaving ? html`<button @click=${() => service.leaveRound()}>Sair da rodada</button>` : nothing}
        </div>
        ${undoable ? html`<div class="asides">${undoButton(undoable, () => service.undoRestart())}</div>` : nothing}
        <small class=${classMap({ yielding })} data-testid="offline" .textContent=${OFFLINE_TEXTS[this.services.offline.state.value] ?? ''}></small>
      </div>
    `;
  }

  private renderPlainResult(): TemplateResult | typeof nothing {
    if (this.querySelector('[slot="result"]')) return nothing;
    // In a round, a restart would deal the same pieces.
    const playAgain = this.service.current.round ? (): void => this.service.start() : tap(this, 'restart');
    return html`
      <div class="story">
        <h2>Fim de jogo</h2>
        <p .textContent=${resultText(this.service.current.game)}></p>
      </div>
      <div class="actions">
        <div class="choices" data-testid="choices"><button class="primary" @click=${playAgain}>Jogar novamente</button></div>
      </div>
    `;
  }

  /** A new game that a link has paused was not restored. */
  private noteRestored(): void {
    this.isRestored = this.service.phase === 'paused' && isStarted(this.service.current);
  }

  /** WebKit would play the banner again each time that a dialog closes. */
  private endArrival({ animationName }: AnimationEvent): void {
    if (animationName === 'arrive') this.isArriving = false;
  }

  /** The full result comes a moment after the phase, and its button takes the focus. */
  private takeResult(): void {
    this.focusedFor = {};
    this.requestUpdate();
  }

  private notePressed(event: Event): void {
    this.lastPressed = buttonOf(event);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-overlay': BbOverlay;
  }
}
