import { type Part, RATTLE } from '../instruments.ts';
import { read } from '../notation.ts';
import { melodyAndBass, type Section, type Tune } from './tune.ts';

// Written for this game, on A, in 2/4, in sixteenth notes. The bass plays the zabumba's 3 + 3 + 2, and each section
// takes one of the three modes of Brazil's Northeast.

/** Mixolydian: it leans on the flat seventh, G, and closes from the sixth. */
const CALL: Section = {
  melody: `E5 - . C#5 - E5 F#5 E5 | G5 - - E5  - - . E5 | F#5 F#5 E5 E5 D5 D5 B4 D5 | C#5 - -   A4 - - . .
           E5 - . C#5 - E5 F#5 G5 | A5 - - F#5 - - . A5 | G5  G5  E5 E5 D5 B4 G4 B4 | A4  - F#4 A4 - - . .`,
  bass: `  A3 - . E3  - -  A3  .  | A3 - . E3  - - G3 . | D3  -   .  A3 -  -  F#3 . | A3  - .   E3 - - G3 .
           A3 - . E3  - -  C#3 .  | D3 - . A3  - - F#3 . | G3 -   .  D3 -  -  G3 .  | A3  - .   E3 - - A3 .`,
};

/** The raised fourth, D#, joins the flat seventh, in the repeated notes of an accordion's shaken bellows. */
const BELLOWS: Section = {
  melody: `.  A4 C#5 E5 D#5 E5 . E5 | D#5 - B4 D#5 - F#5 - . | . C#5 E5 G5 F#5 G5 . G5 | F#5 - D#5 B4 - - . .
           A5 A5 G5 G5 F#5 F#5 E5 E5 | D#5 D#5 F#5 D#5 B4 - . B4 | C#5 E5 G5 E5 D#5 C#5 B4 G4 | A4 - - A4 - - . .`,
  bass: `  A3 -  .   E3 -   -  A3 . | B3  - .  F#3 - -  B3 . | A3 -  .  E3 -   -  G3 . | B3  - .  F#3 - - B3 .
           A3 -  .  E3 -   -   A3 .  | B3  -   .   F#3 -  - B3 . | A3  -  .  E3 -   -   G3 .  | A3 - . E3 - - A3 .`,
};

/** Dorian, in the long notes of a cowherd's song. */
const ABOIO: Section = {
  melody: `E5 - - -  - - A5 - | G5  - - E5 - - -   . | F#5 - - -  - - E5  D5 | E5 - - C5 - -  -  .
           C5 - - E5 - - G5 - | F#5 - - D5 - - A4  - | B4  - - D5 - - C5  B4 | A4 - - -  . A4 B4 D5`,
  bass: `  A3 - . E3 - - A3 . | C4  - . G3 - - E3  . | D3  - . A3 - - F#3 .  | A3 - . E3 - -  A3 .
           C3 - . G3 - - E3 . | D3  - . A3 - - F#3 . | G3  - . D3 - - G3  .  | A3 - . E3 - -  G3 .`,
};

/** The forró triangle: two strokes damped, then one left to ring. */
const TRIANGLE: Part = { instrument: RATTLE, level: 0.09, steps: read('E8 E8 A8 -') };

export const BAIAO: Tune = {
  beatsPerMinute: 100,
  stepsPerBeat: 4,
  parts: [...melodyAndBass(CALL, CALL, BELLOWS, ABOIO, CALL, BELLOWS), TRIANGLE],
};
