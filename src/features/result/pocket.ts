import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Kind } from '../../engine/piece.ts';
import type { Game } from '../../engine/types.ts';
import { COLORS } from '../../render/theme.ts';
import { pocketCloth } from '../../ui/brand.ts';

/** A block's colour, its middle, and how far it leans in degrees. */
type Block = readonly [kind: Kind, x: number, y: number, lean: number];

/** In the order that they fill the pocket. */
const HEAP: readonly Block[] = [
  ['S', 31, 39, -8],
  ['I', 50, 38, 7],
  ['Z', 12, 38, -5],
  ['O', 68, 38, 4],
  ['T', 40, 20, -4],
  ['O', 21, 20, -9],
  ['L', 59, 20, 8],
  ['I', 31, 2, -6],
  ['S', 50, 2, 9],
];
const SPILLED: readonly Block[] = [
  ['O', 41, -16, 12],
  ['J', 0, 14, -32],
  ['Z', 82, 8, 28],
  ['L', -15, 44, -58],
  ['I', 96, 38, 50],
  ['S', 99, 66, 18],
  ['O', -12, 87, 0],
  ['T', 88, 87, 0],
  ['I', -24, 68, -20],
];

/** How many blocks are in the pocket: none for a game with no line, all at the record, and more for a new one. */
export function blocksFor({ score, lines }: Game, record: number, isRecord: boolean): number {
  if (isRecord) return HEAP.length + SPILLED.length;
  return lines > 0 ? Math.ceil((HEAP.length * score) / Math.max(score, record)) : 0;
}

function blockView([kind, x, y, lean]: Block): TemplateResult {
  return svg`
    <g transform="translate(${x} ${y}) rotate(${lean})">
      <rect x="-8.5" y="-8.5" width="17" height="17" rx="4.3" fill=${COLORS[kind]} />
      <path d="M-4-4.6h8" stroke="#fff7" stroke-width="2.8" />
    </g>
  `;
}

/** The pause's pocket, as full as the game was good. An emptier one is drawn closer. */
export function pocketView(blocks: number): TemplateResult {
  const overflows = blocks > HEAP.length;
  return html`
    <svg class="mark" viewBox=${overflows ? '-36 -28 152 126' : blocks > 4 ? '-4 -10 88 108' : '-4 12 88 92'} stroke-linecap="round" aria-hidden="true">
      <rect x="3" y="36" width="74" height="12" rx="5" fill="currentColor" opacity="0.45" />
      ${[...HEAP, ...SPILLED].slice(0, blocks).map(blockView)}
      ${pocketCloth}
      ${overflows ? svg`<path fill="#ffd85e" d="M40 53l4.4 9 9.9 1.4-7.2 7 1.7 9.8-8.8-4.6-8.8 4.6 1.7-9.8-7.2-7 9.9-1.4z" />` : nothing}
    </svg>
  `;
}
