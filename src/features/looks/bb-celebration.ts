import { consume } from '@lit/context';
import { LitElement, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type Board, COLUMNS, ghostOf, place } from '../../engine/board.ts';
import type { Piece } from '../../engine/piece.ts';
import { middleOf } from '../../model/stack.ts';
import type { EventBatch } from '../../service/event-batch.ts';
import type { GameService } from '../../service/game-service.ts';
import type { Preferences } from '../../service/preferences.ts';
import { preferencesContext, serviceContext } from '../../ui/contexts.ts';
import { whileConnected } from '../../ui/select.ts';
import { formatNumber } from '../../ui/text.ts';
import { colorOfClear } from './bb-afterglow.ts';
import styles from './bb-celebration.css?inline';
import { HEIGHTS, isTriumph, type News, newsOf } from './news.ts';
import { type Box, roomAboveStack, roomOnStack, shareRows } from './room.ts';

/** As long as their animations in the stylesheet. */
const [POINTS_MS, NEWS_MS] = [850, 1300];
/**
 * Laying words out is dear, so they keep clear of the lock and of one another. The points come as the stack lands and
 * uncovers them, and the news is spread over a stretch after that.
 */
const [POINTS_WAIT_MS, NEWS_WAIT_MS, NEWS_SPREAD_MS] = [150, 265, 130];
/** As a share of its height, in a wide and bold system font, with room for the bounce. */
const WIDEST_DIGIT = 0.76;
const SPAWN_ROWS: Box = { top: 0, left: 0, width: COLUMNS, height: 2 };

interface Words {
  readonly element: HTMLElement;
  readonly box: Box;
  readonly timer: ReturnType<typeof setTimeout>;
}

/**
 * The points of a clear, and words for a great moment. They stand where the well is empty, in the layer behind the
 * blocks, so that a piece passes in front. Hidden from screen readers, which get their own announcements.
 */
@customElement('bb-celebration')
export class BbCelebration extends LitElement {
  static override styles = unsafeCSS(styles);

  /** Under reduced motion. */
  @property({ type: Boolean, reflect: true }) still = false;
  @consume({ context: serviceContext }) private service!: GameService;
  @consume({ context: preferencesContext }) private preferences!: Preferences;

  private readonly shown = new Map<string, Words>();
  private readonly waiting = new Set<ReturnType<typeof setTimeout>>();

  constructor() {
    super();
    whileConnected(this, () => this.service.subscribe((batch) => this.handleEvents(batch)));
  }

  private handleEvents(batch: EventBatch): void {
    const { running } = this.service;
    if (batch.replaced || !running) this.clear();
    if (!running) return;
    const { cleared, locked } = batch;
    if (cleared && locked) {
      this.later(POINTS_WAIT_MS, () => this.showPoints(cleared.rows.length, cleared.points, locked.piece));
    }
    const allNews = newsOf(batch, this.service, this.preferences.value);
    const apartMs = NEWS_SPREAD_MS / Math.max(1, allNews.length - 1);
    for (const [turn, news] of allNews.entries()) this.later(NEWS_WAIT_MS + apartMs * turn, () => this.showNews(news));
  }

  private later(ms: number, show: () => void): void {
    if (this.still) {
      show();
      return;
    }
    const timer = setTimeout(() => {
      this.waiting.delete(timer);
      show();
    }, ms);
    this.waiting.add(timer);
  }

  private showNews([kind, text]: News): void {
    const { board } = this.service.game;
    this.hide(kind);
    const taken = [SPAWN_ROWS, ...[...this.shown.values()].map(({ box }) => box)];
    // A record or a win takes the place of lesser words, if it must.
    const standing = [...this.shown].filter(([other]) => isTriumph(other)).map(([, { box }]) => box);
    const roomBeside = (others: Box[]): Box | undefined => roomAboveStack(board, HEIGHTS[kind], others);
    const box = roomBeside(taken) ?? (isTriumph(kind) ? roomBeside(standing) : undefined);
    if (box) this.show(kind, text, box, NEWS_MS);
  }

  private showPoints(lines: number, points: number, locked: Piece): void {
    const { board, piece } = this.service.game;
    const text = `+${formatNumber(points)}`;
    const size = 0.65 + 0.2 * lines;
    const width = Math.min(COLUMNS, Math.ceil(WIDEST_DIGIT * size * text.length));
    const roomOn = (stack: Board): Box | undefined => roomOnStack(stack, width, size + 0.4, middleOf(locked));
    // Clear of the next piece's ghost too, if there is room.
    const box = roomOn(place(board, ghostOf(board, piece))) ?? roomOn(board);
    this.hide('points');
    if (!box) return;
    const { style } = this.show('points', text, box, POINTS_MS);
    style.setProperty('--size', `${size}em`);
    style.color = colorOfClear(lines);
  }

  private show(kind: string, text: string, box: Box, ms: number): HTMLElement {
    const element = Object.assign(document.createElement('p'), { className: kind, ariaHidden: 'true' });
    element.append(Object.assign(document.createElement('b'), { textContent: text }));
    for (const [side, cells] of Object.entries(box)) element.style.setProperty(side, `${cells}em`);
    for (const [other, words] of this.shown) if (shareRows(words.box, box)) this.hide(other);
    this.shown.set(kind, { element, box, timer: setTimeout(() => this.hide(kind), ms) });
    return this.renderRoot.appendChild(element);
  }

  private clear(): void {
    for (const timer of this.waiting) clearTimeout(timer);
    this.waiting.clear();
    for (const kind of this.shown.keys()) this.hide(kind);
  }

  private hide(kind: string): void {
    const words = this.shown.get(kind);
    clearTimeout(words?.timer);
    words?.element.remove();
    this.shown.delete(kind);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-celebration': BbCelebration;
  }
}
