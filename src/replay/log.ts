import { RULES_VERSION } from '../engine/rules.ts';
import { COMMANDS, type Command } from '../engine/types.ts';

export const MAX_COMMANDS = 200_000;
/** The limit for per-piece scores and for a round's link: over five hours at one piece a second. */
export const MAX_PIECES = 20_000;
export const MAX_DURATION_MS = 12 * 60 * 60 * 1000;

/** The commands of a game in progress. They are kept as text, so saving a long game only copies a string. */
export interface Log {
  readonly rules: number;
  readonly seed: number;
  readonly count: number;
  readonly lastTime: number;
  /** For each command, the milliseconds since the one before, in base 36, and then its letter. */
  readonly text: string;
}

export interface Entry {
  readonly time: number;
  readonly command: Command;
}

/** In the order of `COMMANDS`. */
const LETTERS = 'LRTBSH';

export function newLog(seed: number): Log {
  return { rules: RULES_VERSION, seed, count: 0, lastTime: 0, text: '' };
}

/** Returns no log once a limit is passed. The game then continues without a replay. */
export function append(log: Log | undefined, { time, command }: Entry): Log | undefined {
  if (!log || log.count >= MAX_COMMANDS || time > MAX_DURATION_MS) return undefined;
  const text = log.text + (time - log.lastTime).toString(36) + LETTERS[COMMANDS.indexOf(command)];
  return { ...log, count: log.count + 1, lastTime: time, text };
}

export function* entriesIn(log: Log): Generator<Entry, void> {
  let time = 0;
  for (const [, gap = '', letter = ''] of log.text.matchAll(/([0-9a-z]{1,5})([LRTBSH])/g)) {
    time += Number.parseInt(gap, 36);
    yield { time, command: COMMANDS[LETTERS.indexOf(letter)] as Command };
  }
}

export function entriesOf(log: Log): Entry[] {
  return [...entriesIn(log)];
}
