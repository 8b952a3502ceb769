import { LitElement, unsafeCSS } from 'lit';
import { type Board, COLUMNS, ghostOf, place } from '../../engine/board.ts';
import { middleOf } from '../../model/stack.ts';
import { colorOfClear } from '../../render/effects/afterglow.ts';
import { type Moment, onMoment } from '../../service/moments.ts';
import type { App } from '../../ui/app.ts';
import { whileConnected } from '../../ui/selection.ts';
import { formatNumber } from '../../ui/text.ts';
import styles from './bb-celebration.css?inline';
import { HEIGHTS, newsOf } from './news.ts';
import { type Box, roomAboveStack, roomOnStack, shareRows } from './room.ts';

/** As long as their animations in the stylesheet. */
const [POINTS_MS, NEWS_MS] = [850, 1300];
/** Laying words out is dear, so each waits for a frame of its own, and none takes the lock's. */
const STAGGER_MS = 60;
/** As a share of its height, in a bold system font. */
const WIDEST_DIGIT = 0.68;
const SPAWN_ROWS: Box = { top: 0, left: 0, width: COLUMNS, height: 2 };

interface Words {
  readonly element: HTMLElement;
  readonly box: Box;
  readonly timers: readonly ReturnType<typeof setTimeout>[];
}

/**
 * The points of a clear, and words for a great moment. They stand where the well is empty, in the layer behind the
 * blocks, so that a piece passes in front. Hidden from screen readers, which get their own announcements.
 */
export class BbCelebration extends LitElement {
  static override styles = unsafeCSS(styles);

  private readonly shown = new Map<string, Words>();

  constructor(private readonly app: App) {
    super();
    this.setAttribute('aria-hidden', 'true');
    whileConnected(this, () => onMoment(app.service, (moment) => this.hear(moment)));
  }

  private hear(moment: Moment): void {
    const { running, game } = this.app.service;
    if (moment.replaced || !running) for (const kind of this.shown.keys()) this.hide(kind);
    if (!running) return;

    this.showPoints(moment);
    for (const [index, [kind, text]] of newsOf(moment, this.app).entries()) {
      this.hide(kind);
      const taken = [SPAWN_ROWS, ...[...this.shown.values()].map(({ box }) => box)];
      let box = roomAboveStack(game.board, HEIGHTS[kind], taken);
      if (!box && index === 0 && HEIGHTS[kind] > 1) {
        // Great news takes the place of all else, if it must.
        box = roomAboveStack(game.board, HEIGHTS[kind], []);
        if (box) this.makeWayFor(box);
      }
      if (box) this.show(kind, text, box, NEWS_MS);
    }
  }

  private showPoints({ cleared, locked }: Moment): void {
    if (!cleared || !locked) return;
    const { board, piece } = this.app.service.game;
    const lines = cleared.rows.length;
    const text = `+${formatNumber(cleared.points)}`;
    const size = 0.65 + 0.2 * lines;
    const width = Math.min(COLUMNS, Math.ceil(WIDEST_DIGIT * size * text.length));
    const roomOn = (stack: Board): Box | undefined => roomOnStack(stack, width, size + 0.4, middleOf(locked.piece));
    // Clear of the next piece's ghost too, if there is room.
    const box = roomOn(place(board, ghostOf(board, piece))) ?? roomOn(board);
    this.hide('points');
    if (!box) return;
    this.makeWayFor(box);
    const { style } = this.show('points', text, box, POINTS_MS);
    style.setProperty('--size', `${size}em`);
    style.color = colorOfClear(lines);
  }

  private show(kind: string, text: string, box: Box, ms: number): HTMLElement {
    const element = Object.assign(document.createElement('p'), { className: kind });
    element.append(Object.assign(document.createElement('b'), { textContent: text }));
    for (const [side, cells] of Object.entries(box)) element.style.setProperty(side, `${cells}em`);
    const waiting = [...this.shown.values()].filter((words) => words.element.hidden).length;
    const wait = this.hasAttribute('still') ? 0 : STAGGER_MS * (waiting + 1);
    element.hidden = wait > 0;
    const timers = [
      setTimeout(() => element.removeAttribute('hidden'), wait),
      setTimeout(() => this.hide(kind), wait + ms),
    ];
    this.shown.set(kind, { element, box, timers });
    return this.renderRoot.appendChild(element);
  }

  private makeWayFor(box: Box): void {
    for (const [kind, words] of this.shown) if (shareRows(words.box, box)) this.hide(kind);
  }

  private hide(kind: string): void {
    const words = this.shown.get(kind);
    for (const timer of words?.timers ?? []) clearTimeout(timer);
    words?.element.remove();
    this.shown.delete(kind);
  }
}

customElements.define('bb-celebration', BbCelebration);
