export interface Note {
  readonly hertz: number;
  /** The pitch that the note slides to within its first step. */
  readonly slideTo?: number;
}

export type Step = Note | 'hold' | 'rest';

const SEMITONES_ABOVE_C = 'C.D.EF.G.A.B';
const PITCH = /^([A-G])(#?)(\d)$/;

/**
 * Reads a line of music, one word to a step: `G#4` starts a note, `-` holds it, `.` is a rest, and `A4>A2` slides.
 * Bar lines, `|`, are only for the reader.
 */
export function read(line: string): readonly Step[] {
  return (line.match(/[^\s|]+/g) ?? []).map(stepOf);
}

export function transposed(steps: readonly Step[], semitones: number): readonly Step[] {
  const ratio = 2 ** (semitones / 12);
  return steps.map((step) =>
    typeof step === 'string'
      ? step
      : { hertz: step.hertz * ratio, ...(step.slideTo && { slideTo: step.slideTo * ratio }) },
  );
}

function stepOf(word: string): Step {
  if (word === '-') return 'hold';
  if (word === '.') return 'rest';
  const [from = '', to] = word.split('>');
  return to === undefined ? { hertz: hertzOf(from) } : { hertz: hertzOf(from), slideTo: hertzOf(to) };
}

function hertzOf(pitch: string): number {
  const [, letter, sharp, octave] = PITCH.exec(pitch) ?? [];
  if (!letter) throw new Error(`"${pitch}" is not a pitch. Write a letter, an optional # and an octave, as in G#4.`);
  const semitonesAboveA = SEMITONES_ABOVE_C.indexOf(letter) + (sharp ? 1 : 0) - 9;
  return 440 * 2 ** (Number(octave) - 4 + semitonesAboveA / 12);
}
