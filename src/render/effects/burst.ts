import { COLUMNS, type FullRow } from '../../engine/board.ts';
import type { Kind } from '../../engine/piece.ts';
import { COLORS } from '../theme.ts';
import { between, type Effect, easeOut } from './effect.ts';

const SHARDS_PER_BLOCK = 3;
/** How far a shard has been pulled down by the end, in cells. */
const FALL = 8;

/** Places and distances are in cells. */
interface Shard {
  readonly color: string;
  readonly x: number;
  readonly y: number;
  readonly drift: number;
  readonly lift: number;
  readonly size: number;
  /** How far it tumbles, in radians. */
  readonly spin: number;
  /** The share of the burst that it lasts. */
  readonly life: number;
}

function shardsOf({ row, blocks }: FullRow, force: number): Shard[] {
  return [...blocks].flatMap((kind, column) =>
    Array.from({ length: SHARDS_PER_BLOCK }, () => ({
      color: COLORS[kind as Kind],
      x: column + between(0.25, 0.75),
      y: row + between(0.25, 0.75),
      drift: ((column + 0.5) / COLUMNS - 0.5 + between(-0.6, 0.6)) * force,
      lift: between(0.7, 3) * force,
      size: between(0.26, 0.54),
      spin: between(3, 11),
      life: between(0.6, 1),
    })),
  );
}

/** Cleared rows break into confetti of their own colours. The more rows, the higher they fly. */
export function burst(rows: readonly FullRow[]): Effect {
  const shards = rows.flatMap((row) => shardsOf(row, 1.3 + 0.35 * rows.length));
  return {
    durationMs: 520 + 60 * rows.length,
    paint(context, progress, cell) {
      const thrown = easeOut(progress);
      const fallen = FALL * progress ** 2;
      for (const { color, x, y, drift, lift, size, spin, life } of shards) {
        if (progress >= life) continue;
        // Shrinking, not fading, keeps the colours pure to the end.
        const width = cell * size * (1 - (progress / life) ** 3);
        const height = width * (0.65 + 0.35 * Math.cos(spin * progress));
        const left = cell * (x + drift * thrown) - width / 2;
        const top = cell * (y - lift * thrown + fallen) - height / 2;
        context.fillStyle = color;
        // Plain boxes on whole pixels: with sprites, a frame cost a third more.
        context.fillRect(Math.round(left), Math.round(top), Math.round(width), Math.round(height));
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
