import { type Bitmap2D, generate } from 'lean-qr/nano';
import { linkWithin } from '../../model/season/outgoing.ts';
import type { SeasonView } from '../../model/season/view.ts';
import type { Placements } from '../../replay/coded-placements.ts';
import type { RoundLink } from '../../replay/link-body.ts';
import { encodeLink } from '../../replay/round-link.ts';

/** What version 15 holds at the lowest error correction, less the mark for UTF-8. A cheap camera cannot read a finer one. */
const MAX_BYTES = 518;

/** The fullest link that a cheap camera can read. Undefined if the game's address alone leaves no room. */
export function qrOf(
  address: string,
  season: SeasonView,
  placements?: Placements,
): { link: RoundLink; code: Bitmap2D } | undefined {
  const link = linkWithin(season, placements, MAX_BYTES - `${address}#`.length);
  return link && { link, code: generate(`${address}#${encodeLink(link)}`) };
}

/** An SVG path of the dark modules, each one unit wide. */
export function pathOf(code: Bitmap2D): string {
  const cells = Array.from(
    { length: code.size ** 2 },
    (_, at) => [at % code.size, Math.floor(at / code.size)] as const,
  );
  return cells.map(([x, y]) => (code.get(x, y) ? `M${x} ${y}h1v1h-1z` : '')).join('');
}
