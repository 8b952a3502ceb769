import { BASS, LEAD, type Part } from '../instruments.ts';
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
