import { html, svg, type TemplateResult } from 'lit';

const DRAWING = ['#######', '#.###.#', '.#####.', '...#...', '..###..'];

/** A cup made of the game's blocks. */
export function trophy(): TemplateResult {
  const blocks = DRAWING.flatMap((cells, y) =>
    [...cells].map((cell, x) => cell === '#' && svg`<rect x=${x} y=${y} width=".9" height=".9" rx=".24" />`),
  );
  return html`<svg class="trophy" viewBox="0 0 7 5" aria-hidden="true">${blocks.filter(Boolean)}</svg>`;
}
