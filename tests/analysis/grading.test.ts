import { describe, expect, it } from 'vitest';
import { diagnose } from '../../src/analysis/causes.ts';
import { gradeOf, gradePlacement } from '../../src/analysis/grading.ts';
import { TYPICAL_TEMPO } from '../../src/analysis/tempo.ts';
import { drawing, drawn, SLOW, TOP_SPEED } from '../support/positions.ts';

/** Judges the piece drawn as `*`. By default the player steered it, and then dropped it. */
function review(
  text,
  { next = 'T', progress = SLOW, tempo = TYPICAL_TEMPO, presses, lockedAt = 1500, rarelyTurns = false } = {},
) {
  const { board, piece } = drawn(text);
  const position = { board, kind: piece.kind, next, progress, tempo };
  const { grade, options, isLost, loss } = gradePlacement(position, piece);
  const commands = Object.entries(presses ?? { 650: 'left', 1500: 'hardDrop' }).map(([time, command]) => ({
    time: Number(time),
    command,
  }));
  const move = { piece, commands, before: { time: 0 }, after: { time: lockedAt } };
  const { cause, remedies } = diagnose(move, position, options, rarelyTurns);
  return { grade, isLost, loss, cause, better: drawing(board, remedies[0]) };
}

const rows = (text) => text.trim().split(/\s+/);

describe('a mistake', () => {
  it('is a slip when a snug place was one column away', () => {
    const { grade, cause, better } = review(`
      ......**..
      ......**..
      #####..##.
      #####..##.`);
    expect([grade, cause]).toMatchObject(['error', { name: 'slip', by: 'column' }]);
    expect(better).toEqual(rows('#####**##. #####**##.'));
  });

  it('is a slip when a snug place was one turn away', () => {
    const { cause, better } = review(`
      ....*.....
      ###.**###.
      ####*####.`);
    expect(cause).toMatchObject({ name: 'slip', by: 'turn' });
    expect(better).toEqual(rows('###***###. ####*####.'));
  });

  const UNTOUCHED = `
    ....**....
    ....**....
    ..###.####
    ..########
    #########.
    #########.
    #########.
    #########.`;

  it('is out of time when the piece locked before the player could move it', () => {
    const { grade, cause, better } = review(UNTOUCHED, { progress: TOP_SPEED, presses: {}, lockedAt: 1220 });
    expect([grade, cause]).toMatchObject(['error', { name: 'time' }]);
    expect(better.slice(0, 2)).toEqual(rows('**###.#### **########'));
  });

  it('is not out of time when the player dropped the piece, or let a slow one fall', () => {
    expect(review(UNTOUCHED, { progress: TOP_SPEED, presses: { 700: 'hardDrop' } }).cause.name).toBe('tower');
    expect(review(UNTOUCHED, { presses: {}, lockedAt: 6740 }).cause.name).toBe('tower');
  });

  it('is a hole when the piece leaves one that it need not have', () => {
    const { grade, cause } = review(`
      **........
      **........
      #.#####..#`);
    expect([grade, cause]).toMatchObject(['doubtful', { name: 'hole', gaps: [{ row: 19, column: 1 }] }]);
  });

  it('is a covered gap when the piece shuts a shaft', () => {
    const { cause } = review(`
      ......****
      ##.######.
      ##.######.
      ##.######.`);
    expect(cause).toMatchObject({ name: 'cover', gaps: [17, 18, 19].map((row) => ({ row, column: 9 })) });
  });

  it('is a covered gap when the piece is piled on a hole that was nearly open', () => {
    const { cause } = review(`
      **........
      **........
      ######..#.
      #.####..##`);
    expect(cause).toMatchObject({ name: 'cover', gaps: [{ row: 19, column: 1 }] });
  });

  const TOWER = `
    ..*.......
    ..*.......
    ..*.......
    ..*.......
    ..#######.
    .########.
    ${'#########. '.repeat(5)}`;

  it('is a tower that cut off a side when the next piece can no longer pass it', () => {
    const { grade, cause } = review(TOWER, { progress: TOP_SPEED });
    expect([grade, cause]).toMatchObject(['error', { name: 'tower', cutOff: 'left' }]);
  });

  it('is a tower that cut off nothing while the pieces are slow', () => {
    expect(review(TOWER).cause).toEqual({ name: 'tower', harm: 'middle', cutOff: undefined });
  });

  it('is no tower on a low stack', () => {
    expect(review(`${'....*..... '.repeat(4)} ..#######.`).cause.name).toBe('other');
  });

  it('is a covered gap, and no slip, when the piece shuts the shaft that it nearly went into', () => {
    const { cause, better } = review(`
      ...**.....
      ....*.....
      ....*.....
      ###.#####.
      ###.#####.
      ###.#####.`);
    expect(cause.name).toBe('cover');
    expect(better).not.toContain('...**.....');
  });

  it('is no covered shaft when the gap is open at the side', () => {
    const { cause } = review(`
      ...****...
      ....#####.
      ....#####.
      ....#####.`);
    expect(cause.name).not.toBe('cover');
  });

  it('is a missed turn only for a player who rarely turns', () => {
    const tall = `****...... ${'#########. '.repeat(11)}`;
    expect(review(tall, { rarelyTurns: true }).cause.name).toBe('unturned');
    expect(review(tall).cause.name).not.toBe('unturned');
  });
});

describe('no mistake', () => {
  it('is made by keeping a column open for four lines, although the piece could have cleared two', () => {
    const { grade } = review(
      `
      *.........
      ***.......
      #########.
      #########.
      #########.
      #########.`,
      { next: 'O' },
    );
    expect(grade).toBeOneOf(['best', 'good']);
  });

  it('is made by sliding a piece under an overhang', () => {
    const { grade } = review(`
      ##........
      ****..####`);
    expect(grade).toBe('best');
  });

  it('is made in a position that was already lost', () => {
    const { grade, isLost, loss } = review(
      `
      ..........
      .....**...
      .....**...
      ${'#.####.##. .#.####.## '.repeat(8)}
      #.####.##.`,
      { progress: TOP_SPEED, tempo: { ...TYPICAL_TEMPO, reaction: 550 } },
    );
    expect([isLost, gradeOf(loss), grade]).toEqual([true, 'error', 'good']);
  });

  it('is made by missing a place that the player was too slow to reach', () => {
    const text = `
      ....**....
      ....**....
      ..########
      ..########
      ${'#########. '.repeat(4)}`;
    const gradeAt = (reaction) => review(text, { progress: TOP_SPEED, tempo: { ...TYPICAL_TEMPO, reaction } }).grade;
    expect([gradeAt(400), gradeAt(1400)]).toEqual(['error', 'best']);
  });
});
