import {
  BASS,
  BELL,
  BRASS,
  BUBBLE,
  CHIME,
  DRUM,
  type Instrument,
  KNOCK,
  LEAD,
  type Part,
  RATTLE,
  SURF,
  TICK,
  WIND,
} from './instruments.ts';
import { read } from './notation.ts';

export interface Effect {
  readonly stepSeconds: number;
  readonly parts: readonly Part[];
  /** Melodic phrases would clash if they overlapped, so a `queued` one waits for the last phrase to end. */
  readonly timing?: 'immediate' | 'queued';
}

type Layer = readonly [Instrument, level: number, line: string];

function effect(stepSeconds: number, ...layers: readonly Layer[]): Effect {
  return { stepSeconds, parts: layers.map(([instrument, level, line]) => ({ instrument, level, steps: read(line) })) };
}

function phrase(timing: 'immediate' | 'queued', stepSeconds: number, ...layers: readonly Layer[]): Effect {
  return { ...effect(stepSeconds, ...layers), timing };
}

/** Those that play over the music keep to A, B, D and E, which belong to every scale that the tunes use. */
export const EFFECTS = {
  // Heard thousands of times, so it is the shortest and the quietest, and has no overtones to tire the ear.
  move: effect(0.03, [TICK, 0.16, 'A5>E5']),
  turn: effect(0.09, [WIND, 0.6, 'A5>A7']),
  // Two dull knocks, with none of the turn's hiss.
  turnRefused: effect(0.055, [KNOCK, 0.24, 'A4>E4 E4>A3']),
  // The thud starts high and has noise on top, because a phone plays nothing of where it ends.
  land: effect(0.11, [DRUM, 0.38, 'E4>A1'], [RATTLE, 0.9, 'A5>A4']),
  hardDrop: effect(0.17, [WIND, 0.6, 'A8>A5']),

  // Each line adds notes, a voice or a register.
  oneLine: phrase('immediate', 0.06, [BELL, 0.28, 'E5 A5 - - -']),
  twoLines: phrase('immediate', 0.06, [BELL, 0.3, 'A5 B5 E6 - - - -'], [CHIME, 0.1, '. . B5 - - - -']),
  threeLines: phrase(
    'immediate',
    0.06,
    [BELL, 0.3, 'A5 D6 A5 D6 E6 A6 - - - -'],
    [LEAD, 0.09, 'D5 -  -  A4 -  E5 - - - -'],
    [BASS, 0.09, 'D3 -  -  -  -  A3 - - - -'],
  ),
  fourLines: phrase(
    'immediate',
    0.07,
    [LEAD, 0.2, 'E5 E5 E5 A5 - E5 A5 B5 E6 - - - -'],
    [BRASS, 0.17, 'A4 A4 A4 E5 - A4 E5 E5 A5 - - - -'],
    [BASS, 0.13, 'A3 -  .  A3 - .  E3 -  A3 - - - -'],
  ),

  // The material of each theme's blocks.
  pop: effect(0.035, [BUBBLE, 0.22, 'A4>A5 E5>E6 B4>B5 A5>A6']),
  shatter: effect(0.028, [RATTLE, 0.4, 'A8>E8 - E8 - - - -'], [TICK, 0.13, 'E7 B7 A7 E8 D7 A7 B7']),
  crumble: effect(0.045, [RATTLE, 1.3, 'E6>E5 A5>A4 D6>D5 E5>E4 A5>A4']),

  // An engine going up a gear. It only slides, so it can be played higher for each step without leaving the key.
  speedUp: phrase('queued', 0.11, [BRASS, 0.17, 'A3>A4 E4>E5 A4>E6']),
  levelUp: phrase('queued', 0.08, [BELL, 0.3, 'D6 A5 D6 E6 . B5 E6 A6 - - -']),
  rival: phrase('queued', 0.08, [BRASS, 0.2, 'B4 E5 . B4 E5 B5 - - -'], [CHIME, 0.1, '. . . . . E6 - - -']),
  record: phrase(
    'queued',
    0.09,
    [BRASS, 0.2, 'A4 D5 E5 A5 - - E5 A5 - - - - - -'],
    [CHIME, 0.15, '. . . A6 E6 B6 A6 E7 B6 A6 - - - -'],
    [BASS, 0.1, 'A3 -  -  D4 - - -  E4 - - - - - -'],
  ),
  // The one effect that is meant to jar: a tritone against the tunes' A.
  danger: phrase('queued', 0.12, [BRASS, 0.17, 'D#5 . D#5 -'], [BASS, 0.13, 'A3 . A3 -']),
  relief: phrase(
    'queued',
    0.14,
    [CHIME, 0.2, 'B5 - A5 - - -'],
    [CHIME, 0.14, 'D5 - E5 - - -'],
    [SURF, 0.4, 'A7>A5 - - -'],
  ),
  scenery: effect(0.9, [SURF, 1.1, 'A4>A7'], [BASS, 0.13, 'A2>A3']),
  gameOver: phrase(
    'immediate',
    0.15,
    [LEAD, 0.2, '. A5 E5 C5 A4 E4 C4 A3 - - -'],
    [BASS, 0.16, '. A3 -  -  E3 -  -  A2 - - -'],
  ),
} as const;

export type EffectName = keyof typeof EFFECTS;
