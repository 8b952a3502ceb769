import { html, svg, type TemplateResult } from 'lit';
import { draw } from '../../engine/dealer.ts';
import { cellsOf, spawn } from '../../engine/piece.ts';
import { COLORS } from '../../render/theme.ts';

const SHOWN_PIECES = 5;

/** The first pieces of the deal, in a row. */
export function piecesView(seed: number): TemplateResult {
  const blocks: TemplateResult[] = [];
  let left = 0;
  for (let count = 0, dealer = draw({ random: seed, bag: [] }); count < SHOWN_PIECES; count++, dealer = draw(dealer)) {
    const cells = cellsOf({ ...spawn(dealer.next), column: left });
    const lift = dealer.next === 'I' ? 0.5 : 0;
    for (const { row, column } of cells) {
      blocks.push(
        svg`<rect x=${column} y=${row - lift} width=".9" height=".9" rx=".24" fill=${COLORS[dealer.next]} />`,
      );
    }
    left = Math.max(...cells.map(({ column }) => column)) + 2;
  }
  return html`<svg class="pieces" viewBox="0 0 ${left - 1} 2" aria-hidden="true">${blocks}</svg>`;
}
