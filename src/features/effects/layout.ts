// Finds room for news in the empty part of the well.
import { COLUMNS, ROWS } from '../../engine/board.ts';
import { shapeOf } from '../../engine/piece.ts';
import type { Game } from '../../engine/types.ts';
import { skylineOf, topOf } from '../../model/stack.ts';
import { greatestFirst, type News, type Size } from './news.ts';

/** A part of the well, in cells. */
export interface Box extends Size {
  readonly top: number;
  readonly left: number;
}

/** No words go here, so that the next piece is seen at once. */
const SPAWN: Box = { top: 0, left: 3, width: 4, height: 2 };
const PREFERRED_ROW = 4;
/** With fewer rows than this to steer in, the player gets only a few pieces of news. */
const ROOMY_ROWS = 9;
const MOST_WHEN_CRAMPED = 3;
/** A row away from its best place is as bad as this many columns. */
const COLUMNS_PER_ROW = 3;

export function overlap(one: Box, other: Box): boolean {
  const shareRows = one.top < other.top + other.height && other.top < one.top + one.height;
  return shareRows && one.left < other.left + other.width && other.left < one.left + one.width;
}

/** The stack, and every cell that the ghost can take, so that no news has to move when the piece does. */
function takenBy({ board, piece }: Game): Box[] {
  const skyline = skylineOf(board);
  const ghosts = [0, 1, 2, 3].flatMap((turns) => {
    const shape = shapeOf({ ...piece, turns });
    return Array.from({ length: COLUMNS + 2 }, (_, index) => index - 2).flatMap((left) => {
      // Past a wall there is no skyline, and the row is NaN.
      const top = Math.min(...shape.map(({ row, column }) => (skyline[left + column] ?? Number.NaN) - row - 1));
      return top >= -1
        ? shape.map((cell) => ({ top: top + cell.row, left: left + cell.column, width: 1, height: 1 }))
        : [];
    });
  });
  return [...skyline.map((top, left) => ({ top, left, width: 1, height: ROWS })), ...ghosts];
}

/** Every place for a size, the best first: points go low and near their piece, and words high in the middle. */
function placesFor({ width, height }: Size, { nearColumn }: News): Box[] {
  const [row, column] = nearColumn === undefined ? [PREFERRED_ROW, COLUMNS / 2] : [ROWS, nearColumn];
  const costOf = ({ top, left }: Box): number =>
    Math.abs(left + width / 2 - column) + COLUMNS_PER_ROW * Math.abs(top - row);
  const lefts = COLUMNS - width + 1;
  return Array.from({ length: lefts * Math.floor(2 * (ROWS - height) + 1) }, (_, index) => {
    return { top: Math.floor(index / lefts) / 2, left: index % lefts, width, height };
  }).sort((one, other) => costOf(one) - costOf(other));
}

/**
 * Gives each piece of news empty cells of its own. The greater chooses first, news that is already shown stays put if
 * it can, and what finds no room is left out.
 */
export function layOut(shown: ReadonlyMap<News, Box>, fresh: readonly News[], game: Game): Map<News, Box> {
  const taken = [SPAWN, ...takenBy(game)];
  const placed = new Map<News, Box>();
  const isFree = (box: Box | undefined): boolean => !!box && !taken.some((other) => overlap(box, other));

  for (const news of [...shown.keys(), ...fresh].sort(greatestFirst)) {
    let box = [shown.get(news)].find(isFree);
    for (const size of news.sizes) box ??= placesFor(size, news).find(isFree);
    if (box) {
      placed.set(news, box);
      taken.push(box);
    }
    // Nothing lesser stands in for the points.
    if (!box && news.kind === 'points') break;
    if (placed.size === MOST_WHEN_CRAMPED && topOf(game.board) < ROOMY_ROWS) break;
  }
  return placed;
}
