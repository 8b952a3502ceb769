import { BASS, BRASS, DRUM, LEAD, type Part } from '../instruments.ts';
import { read } from '../notation.ts';

export interface Tune {
  /** At the first speed step. */
  readonly beatsPerMinute: number;
  readonly stepsPerBeat: number;
  /** Each part loops by itself, so one that is shorter than the melody must fit into it a whole number of times. */
  readonly parts: readonly Part[];
}

/** Two lines of the same length, in the notation that `read` explains. */
export interface Section {
  readonly melody: string;
  readonly bass: string;
}

export function melodyAndBass(...form: readonly Section[]): readonly Part[] {
  return [
    { instrument: LEAD, level: 0.18, steps: form.flatMap(({ melody }) => read(melody)) },
    { instrument: BASS, level: 0.17, steps: form.flatMap(({ bass }) => read(bass)) },
  ];
}

/** What joins any tune in A while the stack is in danger: a heartbeat, and a semitone that rocks on each beat. */
export function warningFor({ stepsPerBeat }: Tune): readonly Part[] {
  const heartbeat = `B4>A1 A4>A1 ${'. '.repeat(2 * stepsPerBeat - 2)}`;
  const alarm = ['E5', 'D#5'].map((pitch) => `${pitch} ${'- '.repeat(stepsPerBeat - 1)}`).join('');
  return [
    { instrument: DRUM, level: 0.32, steps: read(heartbeat) },
    { instrument: BRASS, level: 0.075, steps: read(alarm) },
  ];
}
