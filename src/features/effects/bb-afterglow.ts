import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { COLUMNS, type FullRow } from '../../engine/board.ts';
import { colorOfClear } from '../../render/effects/clear.ts';
import { noise } from '../../render/math.ts';
import type { EventBatch } from '../../service/event-batch.ts';
import { AppElement } from '../../ui/app-element.ts';
import { whileConnected } from '../../ui/connected.ts';
import styles from './bb-afterglow.css?inline';

/** For one to four lines: the streaks on each wall, how many rows they rise, and the stars. */
const SIZES = [
  { streaks: 1, rise: 7, stars: 0, ms: 380 },
  { streaks: 2, rise: 12, stars: 6, ms: 540 },
  { streaks: 4, rise: 16, stars: 12, ms: 700 },
  { streaks: 6, rise: 21, stars: 24, ms: 900 },
] as const;

/** Of the streaks' drawing, in its own units. */
const STREAK_HEIGHT = 9;

/** Even indexes go on the left wall, and odd ones on the right. */
function fromWall(index: number, inset: number): number {
  return index % 2 ? COLUMNS - inset : inset;
}

function streakPath(index: number): string {
  const rank = index >> 1;
  const [inset, width] = rank ? [0.05 + 0.2 * rank, 0.11 - 0.012 * rank] : [0, 0.16];
  const head = 0.7 * rank + 1.4 * (rank % 2);
  return `M${fromWall(index, inset)} ${head}V${STREAK_HEIGHT}H${fromWall(index, inset + width)}V${head}z`;
}

/** Stars keep to the outer columns, away from the words and the next piece. Higher ones light up later. */
function starView(index: number, count: number, rise: number): TemplateResult {
  const height = (index + noise(index, 3)) / count;
  const [left, size] = [fromWall(index, 0.4 + 1.1 * noise(index, 1)), 0.4 + 0.6 * noise(index, 2)];
  return html`<i .style=${`left:${left}em;bottom:${0.8 * rise * height}em;width:${size}em;--turn:${height}`}></i>`;
}

function glowView(rows: readonly FullRow[]): TemplateResult {
  const { streaks, rise, stars, ms } = SIZES[rows.length - 1] ?? SIZES[0];
  const bottom = (rows.at(-1)?.row ?? 0) + 1;
  const style = `height:${bottom}em;color:${colorOfClear(rows.length)};--rise:${rise}em;--ms:${ms}ms`;
  return html`
    <div aria-hidden="true" .style=${style}>
      <svg viewBox="0 0 ${COLUMNS} ${2 * STREAK_HEIGHT}" preserveAspectRatio="none">
        <linearGradient id="fade" x2="0" y2="1"><stop /><stop offset="1" stop-opacity="0" /></linearGradient>
        <path fill="url(#fade)" d=${Array.from({ length: 2 * streaks }, (_, index) => streakPath(index)).join('')} />
      </svg>
      ${Array.from({ length: stars }, (_, index) => starView(index, stars, Math.min(rise, bottom)))}
    </div>
  `;
}

/**
 * Tells a big clear from a small one: light climbs the walls, higher for each line, and leaves stars. It lies behind
 * the words and the blocks, and is too narrow to count as a flash.
 */
@customElement('bb-afterglow')
export class BbAfterglow extends AppElement {
  static override styles = unsafeCSS(styles);

  /** Under reduced motion. */
  @property({ type: Boolean, attribute: 'reduced-motion' }) reducedMotion = false;

  /** The rows of the last clear. Its animation ends invisible, so it needs no timer. */
  @state() private rows: readonly FullRow[] | undefined;

  constructor() {
    super();
    whileConnected(this, () => this.service.subscribe((batch) => this.handleEvents(batch)));
  }

  protected override render(): unknown {
    return this.rows ? keyed(this.rows, glowView(this.rows)) : nothing;
  }

  private handleEvents({ cleared, replaced }: EventBatch): void {
    if (!this.service.running || replaced || this.reducedMotion) this.rows = undefined;
    else if (cleared) this.rows = cleared.rows;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-afterglow': BbAfterglow;
  }
}
