import { COLUMNS, type FullRow } from '../../engine/board.ts';
import type { Kind } from '../../engine/piece.ts';
import { between, type Effect, easeOut } from './effect.ts';

const SHARDS_PER_BLOCK = 3;
/** How far a shard has been pulled down by the end, in cells. */
const FALL = 8;

/** Places and distances are in cells. */
interface Shard {
  readonly kind: Kind;
  readonly x: number;
  readonly y: number;
  readonly drift: number;
  readonly lift: number;
  readonly size: number;
  /** The share of the burst that it lasts. */
  readonly life: number;
}

function shardsOf({ row, blocks }: FullRow, force: number): Shard[] {
  return [...blocks].flatMap((kind, column) =>
    Array.from({ length: SHARDS_PER_BLOCK }, () => ({
      kind: kind as Kind,
      x: column + between(0.25, 0.75),
      y: row + between(0.25, 0.75),
      drift: ((column + 0.5) / COLUMNS - 0.5 + between(-0.6, 0.6)) * force,
      lift: between(0.7, 3) * force,
      size: between(0.3, 0.62),
      life: between(0.6, 1),
    })),
  );
}

/** Cleared rows break into small copies of their own blocks. The more rows, the higher they fly. */
export function burst(rows: readonly FullRow[]): Effect {
  const shards = rows.flatMap((row) => shardsOf(row, 1.3 + 0.35 * rows.length));
  return {
    durationMs: 520 + 60 * rows.length,
    paint(context, progress, cell, blocks) {
      const thrown = easeOut(progress);
      const fallen = FALL * progress ** 2;
      for (const { kind, x, y, drift, lift, size, life } of shards) {
        if (progress >= life) continue;
        // Shrinking, not fading, keeps the colours pure to the end.
        const side = cell * size * (1 - (progress / life) ** 3);
        const left = cell * (x + drift * thrown) - side / 2;
        const top = cell * (y - lift * thrown + fallen) - side / 2;
        context.drawImage(blocks(kind), left, top, side, side);
      }
    },
  };
}

/** A band of light where each row was, closing to a line. */
export function flash(rows: readonly FullRow[]): Effect {
  return {
    durationMs: 180,
    paint(context, progress, cell) {
      const height = cell * 0.8 * (1 - progress) ** 2;
      context.globalAlpha = 0.95 - 0.5 * progress;
      context.fillStyle = '#fff';
      for (const { row } of rows) context.fillRect(0, cell * (row + 0.5) - height / 2, cell * COLUMNS, height);
    },
  };
}
