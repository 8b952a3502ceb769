import { describe, expect, test } from 'vitest';
import { railOf } from '../../src/model/gap.ts';

describe('the rail', () => {
  const rival = { score: 200, scores: [30, 60, 200] };

  test.each([
    [0, 0, 0],
    [1, 36, 6],
    [2, 40, -20],
    [3, 200, 0],
    [9, 150, -50],
  ])('after %i pieces and %i points the gap is %i', (pieces, score, gap) => {
    expect(railOf({ pieces, score }, rival).gap).toBe(gap);
  });

  test('leads to the goal, which sinks once it is passed and not when it is equalled', () => {
    expect(railOf({ pieces: 2, score: 50 }, rival)).toMatchObject({ player: 0.25, rival: 0.3, goal: 1 });
    expect(railOf({ pieces: 2, score: 200 }, rival)).toMatchObject({ player: 1, goal: 1 });
    expect(railOf({ pieces: 5, score: 400 }, rival)).toMatchObject({ player: 1, goal: 0.5 });
  });

  test('past the last piece of a record that was restarted, compares with the record itself', () => {
    expect(railOf({ pieces: 4, score: 200 }, { ...rival, score: 205 }).gap).toBe(-5);
  });

  test('has a goal and no gap when the rival’s scores are unknown', () => {
    expect(railOf({ pieces: 2, score: 50 }, { score: 100 })).toEqual({ player: 0.5, goal: 1, marks: [] });
  });

  test('stays in place against a rival who scored nothing', () => {
    expect(railOf({ pieces: 0, score: 0 }, { score: 0, scores: [0] })).toMatchObject({ player: 0, goal: 0, gap: 0 });
  });
});

describe("a round's rail", () => {
  const marks = [1000, 520, 500, 300, 100].map((score) => ({ name: 'Ana', score }));
  const rival = { score: 1000, scores: [30, 500], marks };

  test('compares with the game that it follows, not with the leader, past its last piece', () => {
    expect(railOf({ score: 600, pieces: 9 }, rival).gap).toBe(100);
  });

  test('labels the next player to pass, and those above who have room', () => {
    const labelled = (score) => railOf({ score, pieces: 1 }, rival).marks.filter(({ isLabelled }) => isLabelled);
    expect(labelled(200).map(({ score }) => score)).toEqual([300, 500]);
    expect(labelled(510).map(({ place }) => place)).toEqual([0.52]);
  });
});
