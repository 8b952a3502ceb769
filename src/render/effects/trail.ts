import { cellsOf, type Piece } from '../../engine/piece.ts';
import { COLORS } from '../theme.ts';
import { between, type Effect, easeOut } from './effect.ts';

/** In rows. A streak the whole height of the board would be a flash, on every piece. */
const LONGEST = 9;

/** Streaks above a dropped piece, which shorten and fade as if catching up with it, and leave a few sparks. */
export function trail(from: Piece, to: Piece): Effect {
  const color = COLORS[to.kind];
  const length = Math.min(to.row - from.row, LONGEST);
  const cells = cellsOf(to);
  const tops = cells.filter(({ row, column }) => !cells.some((other) => other.column === column && other.row < row));
  const sparks = [...tops, ...tops].map(({ row, column }) => ({
    x: column + between(0.1, 0.8),
    y: row - length * between(0.1, 0.6),
  }));

  return {
    durationMs: 240,
    paint(context, progress, cell) {
      const height = cell * length * (1 - 0.7 * easeOut(progress));
      context.globalAlpha = 1 - progress;
      for (const { row, column } of tops) {
        const streak = context.createLinearGradient(0, cell * row - height, 0, cell * row);
        streak.addColorStop(0, `${color}00`);
        streak.addColorStop(1, `${color}73`);
        context.fillStyle = streak;
        context.fillRect(cell * (column + 0.08), cell * row - height, cell * 0.84, height);
      }
      context.fillStyle = '#fff';
      for (const { x, y } of sparks) context.fillRect(cell * x, cell * (y - progress), cell * 0.07, cell * 0.3);
    },
  };
}
