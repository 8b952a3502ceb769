/** Raise this when the same commands would give another game, and keep the old rules for old replays. */
export const RULES_VERSION = 1;

export const PACES = ['original', 'calm'] as const;
export type Pace = (typeof PACES)[number];

export const LOCK_WAIT_MS = 500;
export const LOCK_RESTARTS_PER_ROW = 15;
/** A hard drop this soon after a piece locked by itself was meant for that piece. */
export const HARD_DROP_GUARD_MS = 150;
export const SLOWEST_FALL_MS = 1000;

export const SOFT_DROP_POINTS = 1;
export const HARD_DROP_POINTS = 2;
const LINE_POINTS = [0, 100, 300, 500, 800];

export function levelOf(lines: number): number {
  return 1 + Math.floor(lines / 10);
}

export function linePoints(cleared: number, linesBefore: number): number {
  return (LINE_POINTS[cleared] ?? 0) * levelOf(linesBefore);
}

export function fallInterval({ pace, score, lines }: { pace: Pace; score: number; lines: number }): number {
  return pace === 'original'
    ? Math.max(60, 520 - 50 * Math.floor(score / 200))
    : Math.max(100, SLOWEST_FALL_MS - 60 * (levelOf(lines) - 1));
}
