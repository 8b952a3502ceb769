import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { COLUMNS, ROWS } from '../../engine/board.ts';
import { topOfClear } from '../../render/effects/clear.ts';
import { SETTLE_MS } from '../../service/clock.ts';
import type { EventBatch } from '../../service/event-batch.ts';
import { AppElement } from '../../ui/app-element.ts';
import { whileConnected } from '../../ui/connected.ts';
import styles from './bb-celebration.css?inline';
import { type Box, layOut } from './layout.ts';
import { type News, newsOf } from './news.ts';

/** Several pieces of news come in one after another. */
const STAGGER_MS = 70;

interface Shown {
  readonly news: News;
  readonly box: Box;
  readonly delayMs: number;
}

function wordsView({ news, box, delayMs }: Shown): TemplateResult {
  const { top, left, width, height } = box;
  const place = `top:${top}em;left:${left}em;width:${width}em;height:${height}em;--rows:${height}`;
  const style = `${place};--delay:${delayMs}ms;--duration:${news.durationMs}ms;color:${news.color ?? 'inherit'}`;
  const size = height > 1 && width < COLUMNS ? 'stacked' : height < (news.sizes[0]?.height ?? 0) ? 'compact' : '';
  return html`<p class="${news.kind} ${size}" aria-hidden="true" .style=${style}><b>${news.text}</b></p>`;
}

/**
 * The points of a clear, and words for other news. They stand where the well is empty, in the layer behind the blocks,
 * so that the falling piece passes in front. Screen readers get `bb-announcer` instead.
 */
@customElement('bb-celebration')
export class BbCelebration extends AppElement {
  static override styles = unsafeCSS(styles);

  /** Under reduced motion. */
  @property({ type: Boolean, attribute: 'reduced-motion' }) reducedMotion = false;

  @state() private shown: readonly Shown[] = [];
  /** A record that found no room is tried again at each lock. */
  private owed: readonly News[] = [];
  private readonly timers = new Set<ReturnType<typeof setTimeout>>();

  constructor() {
    super();
    whileConnected(this, () => this.service.subscribe((batch) => this.handleEvents(batch)));
  }

  protected override render(): unknown {
    // Lit's `repeat` leaves a comment node behind for each item that it removes. Rendering nothing clears them.
    return this.shown.length > 0 ? repeat(this.shown, ({ news }) => news, wordsView) : nothing;
  }

  private handleEvents(batch: EventBatch): void {
    const { service, preferences } = this;
    if (batch.replaced || !service.running) this.clear();
    if (!service.running) return;
    const fresh = [...(batch.locked ? this.owed : []), ...newsOf(batch, service, preferences.value)];
    // A lock may cover words that are already there.
    if (fresh.length > 0 || (batch.locked && this.shown.length > 0)) this.show(fresh, batch);
  }

  private show(fresh: readonly News[], { cleared }: EventBatch): void {
    const { game } = this.service;
    const kept = this.shown.filter(({ news }) => !fresh.some(({ kind }) => kind === news.kind));
    const boxes = layOut(new Map(kept.map(({ news, box }) => [news, box])), fresh, game);
    // Words come while the next piece still waits, unless the clear is in their place.
    const busyFrom = cleared ? topOfClear(cleared.rows, game.board) : ROWS;
    const delayOf = ({ top, height }: Box, turn: number): number =>
      this.reducedMotion ? 0 : top + height > busyFrom ? SETTLE_MS : STAGGER_MS * turn;

    const added = fresh.flatMap((news, turn) => {
      const box = boxes.get(news);
      return box ? { news, box, delayMs: delayOf(box, turn) } : [];
    });
    const moved = kept.flatMap((shown) => {
      const box = boxes.get(shown.news);
      return box ? { ...shown, box } : [];
    });
    this.shown = [...moved, ...added];
    this.owed = [...new Set([...this.owed, ...fresh])].filter((news) => news.kind === 'record' && !boxes.has(news));
    for (const { news, delayMs } of added) {
      this.removeAfter(delayMs + news.durationMs, news);
      if (news.kind === 'hint') this.preferences.change({ speedHintSeen: true });
    }
  }

  private removeAfter(ms: number, news: News): void {
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      this.shown = this.shown.filter((each) => each.news !== news);
    }, ms);
    this.timers.add(timer);
  }

  private clear(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.timers.clear();
    this.shown = this.owed = [];
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-celebration': BbCelebration;
  }
}
