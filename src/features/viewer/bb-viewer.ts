import { consume } from '@lit/context';
import { computed } from '@preact/signals-core';
import { html, nothing, svg, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { codeOf, isShortcut } from '../../input/keyboard.ts';
import type { Screen } from '../../input/screen.ts';
import { actionOf } from '../../model/bindings.ts';
import { isStarted } from '../../model/saved-game.ts';
import { onLeave } from '../../platform/lifecycle.ts';
import { recall, remember } from '../../platform/tab-memory.ts';
import { encode } from '../../replay/code.ts';
import { Timeline } from '../../replay/timeline.ts';
import { type Unsubscribe, unsubscribeAll, watch } from '../../service/emitter.ts';
import { ReplayPlayer, SPEEDS } from '../../service/replay-player.ts';
import type { Reviews } from '../../service/reviews.ts';
import { whileConnected } from '../../ui/connected.ts';
import { navigationContext, reviewsContext } from '../../ui/contexts.ts';
import { menuStyles } from '../../ui/dialog.ts';
import { heightsTask, lessonButton, onceFor } from '../../ui/game-review.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { TemporaryElement } from '../../ui/temporary-element.ts';
import styles from './bb-viewer.css?inline';
import { seekBar } from './seek-bar.ts';

const SKIP_MS = 5000;
/** The screens that are opened again under the viewer, after a reload. */
const STATISTICS = 'bb-statistics';
const REVIEW = 'bb-review';

const PLAY = svg`<path fill="currentColor" d="M8 5l11 7-11 7z" />`;
const PAUSE = svg`<path stroke-width="4" d="M8 6v12m8-12v12" />`;
const AGAIN = svg`<path d="M5 12a7 7 0 107-7H8m3-3L8 5l3 3" />`;
const SHARE = svg`<path d="M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2" />`;

/** The controls of a replay, in the touchpad's place. The replay lasts for as long as this is on the page. */
@customElement('bb-viewer')
export class BbViewer extends TemporaryElement {
  static override styles = [menuStyles, unsafeCSS(styles)];

  @property({ attribute: false }) timeline!: Timeline;
  /** Which of the player's own games it is. A friend's has none. */
  @property({ attribute: false }) gameId: string | undefined;
  /** A time to open at, paused. Otherwise it plays from the start. */
  @property({ attribute: false }) from: number | undefined;

  @consume({ context: navigationContext }) private navigation!: Navigation;
  @consume({ context: reviewsContext }) private reviews!: Reviews;

  private readonly over = computed(() => this.service.game.time >= this.timeline.result.time);
  private readonly second = computed(() => Math.floor(this.service.game.time / 1000));
  private readonly heights = heightsTask(this, () => this.timeline);
  private readonly review = onceFor(this, () => this.reviews.of({ timeline: this.timeline, gameId: this.gameId }));

  private player!: ReplayPlayer;
  private screen!: Screen;
  /** The name of the screen that it was opened from. */
  private below = '';
  /** Missing while another viewer has the board. */
  private giveBackBoard: Unsubscribe | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.player = new ReplayPlayer(this.service, this.timeline);
    this.below = this.screens.top.name;
    this.screen = {
      // A review that was opened from a replay goes back to it, so the review's own viewer must not replace that one.
      name: this.below.endsWith('review') ? `viewer of ${this.below}` : 'viewer',
      menu: this,
      actions: ['pause', 'mute'],
      showsBoard: true,
      key: (event) => this.takeKey(event),
      closed: () => this.remove(),
    };
    this.screens.open(this.screen);
    this.giveBackBoard = this.takeBoard(this.from);
    whileConnected(this, () =>
      watch(
        () => this.screens.isAside(this.screen),
        (isAside) => isAside && this.releaseBoard(),
      ),
    );
    whileConnected(this, () => this.second.subscribe(() => this.requestUpdate()));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.releaseBoard();
  }

  protected override render(): TemplateResult {
    const { player, navigation, timeline, gameId } = this;
    const speed = this.service.speed === 0.5 ? '½×' : `${this.service.speed}×`;
    const [label, icon] = this.service.running
      ? ['Pausar o replay', PAUSE]
      : this.over.value
        ? ['Rever', AGAIN]
        : ['Reproduzir', PLAY];
    const share = (): void => navigation.shareReplay(timeline, gameId);
    const playSame = (): void => navigation.playSamePieces(timeline.replay, gameId);
    return html`
      <section aria-label="Replay" ?hidden=${this.screens.isAside(this.screen)}>
        ${seekBar(player, this.heights.value, this.review.value)}
        <div class="transport" @pointerup=${this.focusPlay}>
          <button class="icon primary" aria-label=${label} @click=${() => player.toggle()}>
            <svg class="sign" viewBox="0 0 24 24" aria-hidden="true">${icon}</svg>
          </button>
          <button data-cycles translate="no" aria-label="Velocidade: ${speed}" @click=${() => player.setSpeed(this.speedAfter(1) ?? SPEEDS[0])}>${speed}</button>
          <button class="icon" aria-label="Compartilhar" @click=${share}>
            <svg class="sign" viewBox="0 0 24 24" aria-hidden="true">${SHARE}</svg>
          </button>
        </div>
        <div class="ways">
          ${this.below === REVIEW ? nothing : lessonButton(this.review, () => navigation.openReview({ timeline, gameId }))}
          <button @click=${playSame}>Jogar as mesmas peças</button>
          <button @click=${this.leave}>${this.wayOut()}</button>
        </div>
      </section>
    `;
  }

  protected override firstUpdated(): void {
    this.focusPlay();
  }

  /** The viewer that was over this one has by now let go of the board. */
  protected override updated(): void {
    if (!this.isConnected || this.screens.isAside(this.screen)) return;
    this.giveBackBoard ??= this.takeBoard(this.player.time);
    this.reviews.watched.value = this.review.value;
  }

  private releaseBoard(): void {
    this.giveBackBoard?.();
    this.giveBackBoard = undefined;
  }

  /** Also after a click on another button, so that Space still pauses. */
  private focusPlay(): void {
    this.renderRoot.querySelector('button')?.focus({ preventScroll: true });
  }

  private takeBoard(from: number | undefined): Unsubscribe {
    const { player, screens, controls } = this;
    const listening = new AbortController();
    onLeave(() => this.pauseAndNote(), { signal: listening.signal });
    if (from === undefined) player.play();
    else player.seek(from);
    if (document.visibilityState === 'hidden') player.pause();
    return unsubscribeAll(
      watch(
        () => screens.top,
        (top) => top !== this.screen && player.pause(),
      ),
      controls.subscribe((action) => action === 'pause' && player.toggle()),
      () => listening.abort(),
      () => remember('viewer', undefined),
      () => {
        this.reviews.watched.value = undefined;
      },
      () => player.close(),
    );
  }

  /** The page may not come back, unless by a reload. */
  private pauseAndNote(): void {
    const { player, gameId } = this;
    player.pause();
    const below = this.screens.opened.map(({ name }) => name).filter((name) => name === STATISTICS || name === REVIEW);
    remember('viewer', [encode(player.timeline.replay), player.time, gameId, ...below].join(' '));
  }

  /** Someone who came by a link, and has made no move, has no game to go back to. */
  private wayOut(): 'Voltar' | 'Voltar ao meu jogo' | 'Jogar agora' {
    const { screens, service } = this;
    if (screens.opened[0] !== this.screen || service.current.game.over) return 'Voltar';
    return isStarted(service.current) ? 'Voltar ao meu jogo' : 'Jogar agora';
  }

  private leave(): void {
    const playsNow = this.wayOut() === 'Jogar agora';
    this.screens.close(this.screen);
    if (playsNow) this.service.resume();
  }

  private toggleOnce({ repeat }: KeyboardEvent): void {
    if (!repeat) this.player.toggle();
  }

  private speedAfter(steps: number): number | undefined {
    return SPEEDS[SPEEDS.indexOf(this.service.speed) + steps];
  }

  /** The keys that move, turn and drop a piece here skip, speed up and slow down. */
  private takeKey(event: KeyboardEvent): void {
    if (isShortcut(event)) return;
    const { player } = this;
    const code = codeOf(event);
    const action = actionOf(this.preferences.value.keys, code);
    const isOnButton = event.composedPath()[0] instanceof HTMLButtonElement;

    if (code === 'Space' && isOnButton) return;
    if (code === 'Space') this.toggleOnce(event);
    else if (action === 'left') player.seek(player.time - SKIP_MS);
    else if (action === 'right') player.seek(player.time + SKIP_MS);
    else if (action === 'turn') player.setSpeed(this.speedAfter(1) ?? player.speed);
    else if (action === 'softDrop') player.setSpeed(this.speedAfter(-1) ?? player.speed);
    else return;
    event.preventDefault();
  }
}

/** Opens the replay that was on screen when this tab was reloaded, paused where it was. */
export function reopenViewer(navigation: Navigation): void {
  const [code = '', time, id, ...below] = recall('viewer')?.split(' ') ?? [];
  const timeline = Timeline.read(code);
  if (!(timeline instanceof Timeline)) return;
  const gameId = id || undefined;
  if (below.includes(STATISTICS)) navigation.openStatistics();
  if (below.includes(REVIEW)) navigation.openReview({ timeline, gameId });
  navigation.openViewer(timeline, { from: Number(time) || 0, gameId });
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-viewer': BbViewer;
  }
}
