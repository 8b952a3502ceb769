import { BASS, BELL, DRUM, type Instrument, LEAD, type Part, RATTLE, SURF, TICK, WIND } from './instruments.ts';
import { read } from './notation.ts';

export interface Effect {
  readonly stepSeconds: number;
  readonly parts: readonly Part[];
}

function effect(stepSeconds: number, ...layers: readonly [Instrument, level: number, line: string][]): Effect {
  return { stepSeconds, parts: layers.map(([instrument, level, line]) => ({ instrument, level, steps: read(line) })) };
}

/** Those that play over the music keep to A, B, D and E, which belong to every scale that the tunes use. */
export const EFFECTS = {
  // Heard thousands of times, so it is the shortest and the quietest, and has no overtones to tire the ear.
  move: effect(0.03, [TICK, 0.16, 'A5>E5']),
  turn: effect(0.09, [WIND, 0.6, 'A5>A7']),
  // The thud starts high and has noise on top, because a phone plays nothing of where it ends.
  land: effect(0.11, [DRUM, 0.38, 'E4>A1'], [RATTLE, 0.9, 'A5>A4']),
  hardDrop: effect(0.17, [WIND, 0.6, 'A8>A5']),
  clear: effect(0.06, [BELL, 0.36, 'A5 B5 E6 A6 - - -']),
  fourLines: effect(
    0.07,
    [LEAD, 0.17, 'E5 E5 E5 A5 - E5 A5 B5 E6 - - - -'],
    [LEAD, 0.1, 'A4 A4 A4 E5 - A4 E5 E5 A5 - - - -'],
    [BASS, 0.12, 'A3 -  .  A3 - .  E3 -  A3 - - - -'],
  ),
  // It always comes with a clear, and waits for that to be heard.
  levelUp: effect(0.08, [BELL, 0.32, '. . . . . . . D6 A5 D6 E6 . B5 E6 A6 - - -']),
  gameOver: effect(0.15, [LEAD, 0.2, '. A5 E5 C5 A4 E4 C4 A3 - - -'], [BASS, 0.16, '. A3 -  -  E3 -  -  A2 - - -']),
  scenery: effect(0.9, [SURF, 1.1, 'A4>A7'], [BASS, 0.13, 'A2>A3']),
} as const;

export type EffectName = keyof typeof EFFECTS;
