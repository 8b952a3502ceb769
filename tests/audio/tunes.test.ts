import { expect, onTestFinished, test } from 'vitest';
import { read } from '../../src/audio/notation.ts';
import { tempoAt } from '../../src/audio/sequencer.ts';
import { TUNES, tuneNamed } from '../../src/audio/tunes/index.ts';

test('reads notes, holds, rests and slides, and skips bar lines', () => {
  expect(read(' A4 - | .\n A5>A2 C#4')).toEqual([
    { hertz: 440 },
    'hold',
    'rest',
    { hertz: 880, slideTo: 110 },
    { hertz: expect.closeTo(277.18, 2) },
  ]);
});

test.each(['H4', 'Bb4', 'A', 'A4>'])('refuses the note %s', (word) => {
  expect(() => read(word)).toThrow('is not a pitch');
});

test.each(Object.entries(TUNES))('%s is whole phrases, whose parts stay together', (_, { parts }) => {
  const [melody, bass] = parts;
  expect(melody.steps.length % 32).toBe(0);
  expect(bass.steps).toHaveLength(melody.steps.length);
  for (const { steps } of parts) {
    expect(melody.steps.length % steps.length).toBe(0);
    expect(steps.filter((step, index) => step === 'hold' && steps.at(index - 1) === 'rest')).toEqual([]);
  }
});

test("every bar of the baião's bass is 3 + 3 + 2", () => {
  const strokes = TUNES.baiao.parts[1].steps.map((step) => (step.hertz ? 'x' : '.')).join('');
  expect(strokes).toMatch(/^(x\.\.x\.\.x\.)+$/);
});

test('the tempo rises evenly to 1.5 at the top step of either pace', () => {
  expect([1, 3, 11].map((step) => tempoAt(step, 'original'))).toEqual([1, 1.1, 1.5]);
  expect([1, 4, 16].map((step) => tempoAt(step, 'calm'))).toEqual([1, 1.1, 1.5]);
});

test('a build without the folk tune plays the baião', () => {
  const all = { ...TUNES };
  onTestFinished(() => void Object.assign(TUNES, all));
  delete TUNES.korobeiniki;
  expect(tuneNamed('korobeiniki')).toBe(all.baiao);
});
