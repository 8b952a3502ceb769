// The effects of a clear. Ages count from the lock.
import { type Board, COLUMNS, type FullRow, ROWS } from '../../engine/board.ts';
import type { Kind, Piece } from '../../engine/piece.ts';
import { middleOf, topOf } from '../../model/stack.ts';
import { SETTLE_MS } from '../../service/clock.ts';
import { rowsFrom } from '../area.ts';
import type { Painter } from '../board-painter.ts';
import { easeOut, progress } from '../math.ts';
import { BREAKUP_MS, BREAKUPS, type ClearedBlock, DEBRIS_RISE } from './breakups.ts';
import type { Effect } from './effect.ts';

/** A block lights up for this long, and then breaks. */
const GLOW_MS = 60;
/** The break runs outwards from the piece, a column in this many milliseconds. */
const COLUMN_MS = 6;
const FALLS_FROM_MS = 110;
export const LANDS_AT_MS = 230;

/** For one to four lines. */
const CLEAR_COLORS = ['#ffffff', '#7fd4ff', '#d795ff', '#ffd85e'] as const;

export function colorOfClear(lines: number): string {
  return CLEAR_COLORS[lines - 1] ?? CLEAR_COLORS[0];
}

function topOfDebris(rows: readonly FullRow[]): number {
  return (rows[0]?.row ?? 0) - DEBRIS_RISE;
}

/** The highest row that a clear's debris or falling blocks reach. `board` is the one after the clear. */
export function topOfClear(rows: readonly FullRow[], board: Board): number {
  return Math.min(topOfDebris(rows), topOf(board) - rows.length);
}

function paintGlowing({ context, theme, blocks }: Painter, { row, column, kind }: ClearedBlock, glow: number): void {
  context.drawImage(blocks(kind), column, row, 1, 1);
  context.globalAlpha = glow;
  context.fillStyle = '#fff';
  context.beginPath();
  context.roundRect(column, row, 1, 1, theme.cornerRadius);
  context.fill();
  context.globalAlpha = 1;
}

/** The full rows light up and break, each block in the theme's own way. Without `flashes` nothing lights up. */
export function breakRows(rows: readonly FullRow[], piece: Piece, flashes: boolean): Effect {
  const origin = middleOf(piece);
  const force = 1 + (rows.length - 1) / 3;
  const blocks = rows.flatMap(({ row, blocks: kinds }) =>
    [...kinds].map((kind, column): ClearedBlock => {
      return { row, column, kind: kind as Kind, force, side: (column + 0.5 - origin) / COLUMNS };
    }),
  );
  return {
    durationMs: GLOW_MS + COLUMN_MS * COLUMNS + BREAKUP_MS,
    area: rowsFrom(topOfDebris(rows)),
    // A beam where each row was, which the falling stack squeezes out.
    paintBehind({ context }, age) {
      if (!flashes || age < GLOW_MS || age > LANDS_AT_MS) return;
      const squeezed = progress(age, GLOW_MS, LANDS_AT_MS);
      const [reach, height] = [(age - GLOW_MS) / COLUMN_MS + 0.5, 0.7 * (1 - squeezed) ** 2];
      context.fillStyle = colorOfClear(rows.length);
      for (const { row } of rows) context.fillRect(origin - reach, row + (1 - height) / 2, 2 * reach, height);
    },
    paintInFront(painter, age) {
      for (const block of blocks) {
        const ownAge = age - COLUMN_MS * COLUMNS * Math.abs(block.side);
        if (ownAge > GLOW_MS) BREAKUPS[painter.theme.name](painter, block, ownAge - GLOW_MS);
        else paintGlowing(painter, block, flashes ? 0.85 * easeOut(progress(ownAge, -20, GLOW_MS)) : 0);
      }
    },
  };
}

/** The rules have already lowered the stack. This paints it where it was, lets it fall, and squashes it as it lands. */
export function settle(rows: readonly FullRow[], board: Board): Effect {
  const kept = Array.from({ length: ROWS }, (_, row) => row).filter((row) => !rows.some((full) => full.row === row));
  const fallOf = (row: number): number => row - (kept[row - rows.length] ?? row);
  const bottom = (rows.at(-1)?.row ?? 0) + 1;
  return {
    durationMs: SETTLE_MS,
    area: rowsFrom(topOf(board) - rows.length, bottom),
    // The ghost stands on the lowered stack, which until then is inside the blocks that have yet to fall.
    hidesGhostMs: LANDS_AT_MS,
    displace(age) {
      const leftToFall = 1 - progress(age, FALLS_FROM_MS, LANDS_AT_MS) ** 2;
      const squash = (0.08 + 0.06 * rows.length) * Math.sin(Math.PI * progress(age, LANDS_AT_MS, SETTLE_MS));
      return ({ row }, edge) => squash * progress(bottom - row - edge, 0, 3) - leftToFall * fallOf(row);
    },
  };
}
