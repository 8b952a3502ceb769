import { melodyAndBass, type Section, type Tune } from './tune.ts';

// A Russian folk song of the nineteenth century, in A minor, in eighth notes. The melody of the verse and the refrain
// is the traditional one; the bass and the other sections were written for this game.
// Before publishing, read the note in docs/sound.md.

const VERSE: Section = {
  melody: 'E4 - - G#4 B4 - G#4 E4 | A4 - - C5 E5 - D5 C5 | B4  - - C5 D5 - E5  - | C5 - A4 - A4 - - .',
  bass: '  E3 - . .   B3 - .   .  | A3 - . .  E3 - .  .  | G#3 - . .  E3 - G#3 . | A3 - E3 . A3 - G3 .',
};

const REFRAIN: Section = {
  melody: 'F5 - -  G5 A5 - G5 F5 | E5 - -  F5 E5 - D5 C5 | B4 - -  C5 D5  - E5 - | C5 - A4 - A4 - - .',
  bass: '  F3 - A3 .  D3 - A3 .  | C3 - G3 .  A3 - E3 .  | D3 - F3 .  G#3 - E3 . | A3 - E3 . A2 - . .',
};

/** The verse, as a balalaika would fill it in. */
const RUNNING_VERSE: Section = {
  melody: 'E4 G#4 B4 E5 D5 B4 G#4 B4 | A4 C5 E5 A5 G5 E5 D5 C5 | B4 D5 F5 D5 B4 G#4 E5 D5 | C5 E5 C5 B4 A4 - C5 E5',
  bass: '  E3 -   .  E3 G#3 - B3 .   | A3 -  .  A3 C4 -  A3 .  | D3 -  .  D3 E3 -   G#3 . | A3 -  E3 .  A3 - G3 .',
};

const RUNNING_REFRAIN: Section = {
  melody: 'F5 F5 D5 F5 A5 A5 G5 F5 | E5 E5 C5 E5 A5 E5 D5 C5 | B4 B4 F5 E5 D5 B4 G#4 B4 | A4 - E5 . A4 - .  .',
  bass: '  D3 -  .  D3 F3 -  A3 .  | A3 -  .  A3 E3 -  C3 .  | D3 -  .  D3 E3 -  E3  .  | A3 - E3 . A3 - A3 B3',
};

/** A rest for the ear, in C major, that finds its way back to the verse's dominant. */
const INTERLUDE: Section = {
  melody: `G4 - - C5 E5 - -  -  | D5 - - B4 G4 - - . | A4 - - C5 F5 - E5 D5 | E5  - - - -  - . .
           F5 - - E5 D5 - A4 -  | C5 - - B4 A4 - E4 - | F4 - A4 - D5 - C5 A4 | B4 - - - G#4 - . .`,
  bass: `  C4 - - -  G3 - E3 .  | G3 - - -  D3 - G3 . | F3 - - -  A3 - G3 .  | C3  - E3 - G3 - E3 .
           D3 - - -  F3 - D3 .  | E3 - - -  A3 - C4 . | D3 - -  - F3 - D#3 . | E3 - B3 . E3 - . .`,
};

export const KOROBEINIKI: Tune = {
  beatsPerMinute: 132,
  stepsPerBeat: 2,
  parts: melodyAndBass(VERSE, VERSE, REFRAIN, REFRAIN, RUNNING_VERSE, RUNNING_REFRAIN, REFRAIN, INTERLUDE),
};
