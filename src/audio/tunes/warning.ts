import { BRASS, DRUM, type Part } from '../instruments.ts';
import { read } from '../notation.ts';
import type { Tune } from './tune.ts';

/** What joins any tune in A while the stack is in danger: a heartbeat, and a semitone that rocks on each beat. */
export function warningFor({ stepsPerBeat }: Tune): readonly Part[] {
  const heartbeat = `B4>A1 A4>A1 ${'. '.repeat(2 * stepsPerBeat - 2)}`;
  const alarm = ['E5', 'D#5'].map((pitch) => `${pitch} ${'- '.repeat(stepsPerBeat - 1)}`).join('');
  return [
    { instrument: DRUM, level: 0.32, steps: read(heartbeat) },
    { instrument: BRASS, level: 0.075, steps: read(alarm) },
  ];
}
