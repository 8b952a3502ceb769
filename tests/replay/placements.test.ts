import { describe, expect, it } from 'vitest';
import { newGame } from '../../src/engine/game.ts';
import { lockAt, locksOfReplay } from '../../src/replay/placements.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { fixture } from '../support/fixtures.ts';

const TIMELINES = JSON.parse(fixture('replays-v1.json')).map(({ code }) => Timeline.read(code));
const outcome = ({ board, score, lines, pieces, over }) => ({ board, score, lines, pieces, over });

it.each(TIMELINES)('gives each lock of a replay at its time, and the same from placements (%#)', (timeline) => {
  const locks = [...locksOfReplay(timeline.replay)];
  expect(locks.at(-1).after).toEqual(timeline.result);
  for (const { after } of locks) expect(timeline.seek(after.time - 1).game.pieces).toBe(after.pieces - 1);
  for (const lock of locks)
    expect(outcome(lockAt({ ...lock.before, hardDropFrom: 0 }, lock))).toEqual(outcome(lock.after));
});

describe('a placement', () => {
  const game = newGame(1, 'original');
  const onFloor = { kind: 'S', turns: 0, row: 18, column: 0 };

  it('may earn two points for each row that it fell', () => {
    expect(lockAt(game, { piece: onFloor, dropPoints: 36 }).score).toBe(36);
  });

  it.each([
    ['claims more points than its fall allows', onFloor, 37],
    ['hangs in the air', { ...onFloor, row: 17 }, 0],
    ['is in a wall', { ...onFloor, column: -1 }, 0],
    ['is of a piece that was not dealt', { ...onFloor, kind: 'Z' }, 0],
  ])('is refused if it %s', (_, piece, dropPoints) => {
    expect(lockAt(game, { piece, dropPoints })).toBeUndefined();
  });
});
