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
const LINES_PER_LEVEL = 10;
const POINTS_PER_SPEED_STEP = 200;

export function levelOf(lines: number): number {
  return 1 + Math.floor(lines / LINES_PER_LEVEL);
}

export function linePoints(cleared: number, linesBefore: number): number {
  return (LINE_POINTS[cleared] ?? 0) * levelOf(linesBefore);
}

/** Milliseconds a row at the first speed step, what each further step takes off, and the floor. */
const FALL: Record<Pace, { slowest: number; gain: number; fastest: number }> = {
  original: { slowest: 520, gain: 50, fastest: 60 },
  calm: { slowest: SLOWEST_FALL_MS, gain: 60, fastest: 100 },
};

interface Progress {
  readonly pace: Pace;
  readonly score: number;
  readonly lines: number;
}

export function topSpeedStep(pace: Pace): number {
  const { slowest, gain, fastest } = FALL[pace];
  return 1 + Math.ceil((slowest - fastest) / gain);
}

/** The speed step, with the way to the next one as its fraction. */
export function exactSpeedStep({ pace, score, lines }: Progress): number {
  const steps = pace === 'original' ? score / POINTS_PER_SPEED_STEP : lines / LINES_PER_LEVEL;
  return Math.min(topSpeedStep(pace), 1 + steps);
}

/** From 1 to `topSpeedStep`. It goes up exactly when the fall gets faster. */
export function speedStep(progress: Progress): number {
  return Math.floor(exactSpeedStep(progress));
}

export function fallInterval(progress: Progress): number {
  const { slowest, gain, fastest } = FALL[progress.pace];
  return Math.max(fastest, slowest - gain * (speedStep(progress) - 1));
}
