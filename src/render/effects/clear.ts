import { type Board, COLUMNS, type FullRow, ROWS } from '../../engine/board.ts';
import type { Kind, Piece } from '../../engine/piece.ts';
import { middleOf, topOf } from '../../model/stack.ts';
import { rowsFrom } from '../area.ts';
import { type ClearedBlock, type Effect, share } from './effect.ts';
import { pop } from './pop.ts';

/** Nothing moves for this long: the full rows are seen, and the lock's saving and sound have those frames to themselves. */
export const HOLD_MS = 45;
/** The break runs outwards from the piece, a column in this many milliseconds. */
const RIPPLE_MS = 3;
const BREAKUP_MS = 375;
/** In rows. No theme throws anything higher. */
const DEBRIS_RISE = 3;
const SETTLED_MS = 150;
const REBOUND_MS = 110;

/** The rows give way, each block in the theme's own manner. */
export function breakRows(rows: readonly FullRow[], piece: Piece): Effect {
  const origin = middleOf(piece) - 0.5;
  const force = 1 + (rows.length - 1) / 3;
  const cleared = rows.flatMap(({ row, blocks }) =>
    [...blocks].map(
      (kind, column): ClearedBlock => ({
        row,
        column,
        kind: kind as Kind,
        force,
        side: (2 * column + 1) / COLUMNS - 1,
      }),
    ),
  );
  return {
    durationMs: HOLD_MS + RIPPLE_MS * COLUMNS + BREAKUP_MS,
    area: rowsFrom((rows[0]?.row ?? 0) - DEBRIS_RISE),
    among(stage, age) {
      const breakup = stage.theme.breakup ?? pop;
      for (const block of cleared) {
        const own = age - HOLD_MS - RIPPLE_MS * Math.abs(block.column - origin);
        if (own > 0) breakup(stage, block, own);
        else stage.context.drawImage(stage.blocks(block.kind), block.column, block.row, 1, 1);
      }
    },
  };
}

/** The rules have already lowered the stack. This draws it where it was, lets it fall, and squashes it as it lands. */
export function settle(rows: readonly FullRow[], board: Board): Effect {
  const kept = Array.from({ length: ROWS }, (_, row) => row).filter((row) => !rows.some((full) => full.row === row));
  const fallOf = (row: number): number => row - (kept[row - rows.length] ?? row);
  const foot = (rows.at(-1)?.row ?? 0) + 1;
  return {
    durationMs: SETTLED_MS + REBOUND_MS,
    area: rowsFrom(topOf(board) - rows.length, foot),
    bend(age) {
      const aloft = 1 - share(age, HOLD_MS, SETTLED_MS) ** 2;
      const squash = (0.04 + 0.04 * rows.length) * Math.sin(Math.PI * share(age, SETTLED_MS, SETTLED_MS + REBOUND_MS));
      return ({ row }, edge) => squash * share(foot - row - edge, 0, 2) - aloft * fallOf(row);
    },
  };
}
