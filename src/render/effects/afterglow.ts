import { COLUMNS, type FullRow } from '../../engine/board.ts';
import { rowsFrom } from '../area.ts';
import { type Effect, easeOut, fillBox, fillGlint, luck, share } from './effect.ts';

/** For one to four lines: the streaks on each wall, how many rows they rise, and the stars. */
const SIZES = [
  { color: '#ffffff', streaks: 1, rise: 6, stars: 0, durationMs: 320 },
  { color: '#7fd4ff', streaks: 2, rise: 10, stars: 4, durationMs: 500 },
  { color: '#d795ff', streaks: 4, rise: 13, stars: 10, durationMs: 640 },
  { color: '#ffd85e', streaks: 6, rise: 17, stars: 22, durationMs: 800 },
] as const;
const BANDS = 8;

export function colorOfClear(lines: number): string {
  return (SIZES[lines - 1] ?? SIZES[0]).color;
}

/**
 * What tells a big clear from a small one: light that climbs the walls, higher for each line, and then stars. It keeps
 * to the walls, clear of the next move, and is too narrow to count as a flash.
 */
export function afterglow(rows: readonly FullRow[]): Effect {
  const { color, streaks, rise, stars, durationMs } = SIZES[rows.length - 1] ?? SIZES[0];
  const top = rows[0]?.row ?? 0;
  return {
    durationMs,
    area: rowsFrom(top - rise - 1, top + 2),
    behind(stage, age) {
      const { context } = stage;
      const progress = age / durationMs;
      context.fillStyle = color;
      for (let streak = 0; streak < streaks; streak++) {
        const climb = share(progress, 0.03 * streak, 1);
        const height = rise * (1 - 0.11 * streak) * (streak % 2 ? 0.75 : 1);
        const head = top - height * easeOut(climb);
        const band = (height * (easeOut(climb) - climb ** 2) + 1) / BANDS;
        const [inset, width] = streak ? [0.05 + 0.2 * streak, 0.11 - 0.012 * streak] : [0, 0.16];
        for (let step = 0; step < BANDS; step++) {
          context.globalAlpha = (1 - step / BANDS) * (1 - progress ** 2) * (1 - 0.1 * streak);
          for (const left of [inset, COLUMNS - inset - width]) fillBox(stage, left, head + step * band, width, band);
        }
      }

      context.globalAlpha = 1;
      for (let star = 0; star < stars; star++) {
        const seed = { row: top, column: star };
        const flight = share(progress, 0.15 + 0.2 * luck(seed, 20), 0.7 + 0.3 * luck(seed, 21));
        if (flight === 0 || flight === 1) continue;
        const inset = 0.5 + 2.2 * luck(seed, 22) * easeOut(flight);
        const y = top - rise * (0.15 + 0.5 * luck(seed, 23)) * (0.6 + 0.4 * easeOut(flight));
        const radius = (0.22 + 0.28 * luck(seed, 24)) * Math.sin(Math.PI * flight);
        context.fillStyle = star % 3 ? color : '#fff';
        fillGlint(context, star % 2 ? inset : COLUMNS - inset, y, radius);
      }
    },
  };
}
