import { consume } from '@lit/context';
import { html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { COLUMNS } from '../../engine/board.ts';
import { noise } from '../../render/noise.ts';
import type { EventBatch } from '../../service/event-batch.ts';
import type { GameService } from '../../service/game-service.ts';
import { serviceContext } from '../../ui/contexts.ts';
import { whileConnected } from '../../ui/select.ts';
import styles from './bb-afterglow.css?inline';

/** For one to four lines: the streaks on each wall, how many rows they rise, and the stars. */
const SIZES = [
  { color: '#ffffff', streaks: 1, rise: 7, stars: 0, ms: 340 },
  { color: '#7fd4ff', streaks: 2, rise: 12, stars: 4, ms: 500 },
  { color: '#d795ff', streaks: 4, rise: 16, stars: 10, ms: 640 },
  { color: '#ffd85e', streaks: 6, rise: 21, stars: 22, ms: 800 },
] as const;
type Size = (typeof SIZES)[number];

/** Of what is drawn, in rows. */
const HEIGHT = 9;
/** As the stack rebounds, and between the frames that the points and the first word take. */
const DELAY_MS = 200;

export function colorOfClear(lines: number): string {
  return (SIZES[lines - 1] ?? SIZES[0]).color;
}

/** Even ones go on the left wall, and odd ones on the right. */
function fromWall(index: number, inset: number): number {
  return index % 2 ? COLUMNS - inset : inset;
}

function streak(_: unknown, index: number): string {
  const rank = index >> 1;
  const [inset, width] = rank ? [0.05 + 0.2 * rank, 0.11 - 0.012 * rank] : [0, 0.16];
  const head = 0.7 * rank + 1.4 * (rank % 2);
  return `M${fromWall(index, inset)} ${head}V${HEIGHT}H${fromWall(index, inset + width)}V${head}z`;
}

function star(_: unknown, index: number): string {
  const [x, y] = [fromWall(index, 0.7 + 2 * noise(index, 1)), 1 + ((index * 2.7) % (HEIGHT - 2))];
  const r = 0.18 + 0.3 * noise(index, 2);
  return `M${x} ${y - r}q0 ${r} ${r} ${r}q-${r} 0-${r} ${r}q0-${r}-${r}-${r}q${r} 0 ${r}-${r}`;
}

function pictureOf({ color, streaks, rise, stars, ms }: Size): TemplateResult {
  return html`
    <div hidden aria-hidden="true" .style=${`color:${color};--rise:${rise}em;--ms:${ms}ms`}>
      <svg viewBox="0 0 ${COLUMNS} ${2 * HEIGHT}" preserveAspectRatio="none">
        <linearGradient id=${rise} x2="0" y2="1"><stop /><stop offset="1" stop-opacity="0" /></linearGradient>
        <path fill="url(#${rise})" d=${Array.from({ length: 2 * streaks }, streak).join('')} />
      </svg>
      <svg viewBox="0 0 ${COLUMNS} ${HEIGHT}"><path d=${Array.from({ length: stars }, star).join('')} /></svg>
    </div>
  `;
}

/**
 * What tells a big clear from a small one: light that climbs the walls, higher for each line, and then stars. It keeps
 * clear of the next move, and is too narrow to count as a flash. Its pictures are made beforehand and moved by the
 * stylesheet: on the canvas, it would have the whole board painted in every frame.
 */
@customElement('bb-afterglow')
export class BbAfterglow extends LitElement {
  static override styles = unsafeCSS(styles);

  /** Under reduced motion. */
  @property({ type: Boolean, reflect: true }) still = false;
  @consume({ context: serviceContext }) private service!: GameService;

  private shown: HTMLElement | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    whileConnected(this, () => this.service.subscribe((batch) => this.handleEvents(batch)));
  }

  protected override render(): unknown {
    return SIZES.map(pictureOf);
  }

  private handleEvents({ cleared, replaced }: EventBatch): void {
    const { running } = this.service;
    if (running && !cleared && !replaced) return;
    clearTimeout(this.timer);
    this.shown?.toggleAttribute('hidden', true);
    if (!running || !cleared || this.still) return;
    const { rows } = cleared;
    this.timer = setTimeout(() => {
      this.style.height = `${(rows.at(-1)?.row ?? 0) + 1}em`;
      this.shown = this.renderRoot.querySelectorAll('div')[rows.length - 1];
      this.shown?.removeAttribute('hidden');
    }, DELAY_MS);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-afterglow': BbAfterglow;
  }
}
