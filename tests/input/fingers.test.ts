import { describe, expect, it } from 'vitest';
import { Fingers } from '../../src/input/gestures/fingers.ts';
import { now } from '../../src/service/clock.ts';
import { openTab, useFakeWorld, wait } from '../support/tab.ts';
import { samplesAlong } from '../support/thumb/legs.ts';

useFakeWorld();

const CELL = 24;

function openBoard() {
  const { service, controls } = openTab();
  const fingers = new Fingers(service, controls);
  const places = new Map();
  const sampleOf = (id) => ({ ...places.get(id), time: now() });
  const spawn = service.game.piece.column;
  return {
    service,
    shift: () => service.game.piece.column - spawn,
    land(...ids) {
      for (const id of ids) fingers.land(id, { ...places.set(id, { x: 0, y: 0 }).get(id), time: now() }, CELL);
    },
    /** Moves these fingers together, by so many cells. */
    slide(ids, across, down, ms) {
      const { moves } = samplesAlong([[across, down, ms]], 50);
      for (const _ of moves) {
        wait(20);
        for (const id of ids) {
          const { x, y } = places.get(id);
          places.set(id, { x: x + (across * CELL) / moves.length, y: y + (down * CELL) / moves.length });
          fingers.move(id, sampleOf(id));
        }
      }
    },
    lift(...ids) {
      for (const id of ids) fingers.lift(id, sampleOf(id));
    },
  };
}

/** Lowers the piece to the floor, and waits until it has `ms` left before it locks. */
function waitUntilLockIn(service, ms) {
  while (service.command('softDrop'));
  wait(service.game.deadline - service.game.time - ms);
}

it('keeps a piece at the wall until the finger is back where it met it', () => {
  const { land, slide, shift } = openBoard();
  land(1);
  slide([1], -8, 0, 200);
  const atWall = shift();
  slide([1], 2, 0, 100);
  expect(shift()).toBe(atWall);
  slide([1], 6, 0, 200);
  expect([atWall < -2, shift()]).toEqual([true, 0]);
});

it('drops with a flick that follows a push against the wall', () => {
  const { land, slide, lift, service } = openBoard();
  land(1);
  slide([1], -8, 0, 200);
  slide([1], 0, 2.5, 60);
  lift(1);
  expect(service.game.pieces).toBe(1);
});

it('makes a short move once the finger has stayed too long for a tap', () => {
  const { land, slide, shift } = openBoard();
  land(1);
  slide([1], 0.65, 0, 200);
  wait(160);
  expect(shift()).toBe(0);
  wait(100);
  expect(shift()).toBe(1);
});

it('makes a tuck that follows a fast drag down, once the finger stays and so was not hooking', () => {
  const { land, slide, lift, shift, service } = openBoard();
  land(1);
  slide([1], 0, 4, 60);
  slide([1], -1, 0, 40);
  expect(shift()).toBe(0);
  wait(120);
  expect(shift()).toBe(-1);
  lift(1);
  expect(service.game.pieces).toBe(0);
});

describe('two fingers', () => {
  it('that drag together move the piece once, and one carries on if the other lifts', () => {
    const { land, slide, lift, shift } = openBoard();
    land(1, 2);
    slide([1, 2], -2, 0, 200);
    expect(shift()).toBe(-2);
    lift(1);
    slide([2], 3, 0, 200);
    expect(shift()).toBe(1);
  });

  it('that flick together drop one piece', () => {
    const { land, slide, lift, service } = openBoard();
    land(1, 2);
    slide([1, 2], 0, 5, 80);
    lift(1, 2);
    expect([service.game.pieces, service.game.piece.row]).toEqual([1, 0]);
  });

  it('can take turns: one drags and rests while the other taps, drags and flicks', () => {
    const { land, slide, lift, shift, service } = openBoard();
    land(1);
    slide([1], 2, 0, 100);
    land(2);
    lift(2);
    land(3);
    slide([3], -1, 0, 100);
    expect([shift(), service.game.piece.turns]).toEqual([1, 1]);
    slide([3], 0, 5, 80);
    lift(3);
    expect(service.game.pieces).toBe(1);
  });
});

describe('a finger that lands just before a piece locks', () => {
  function landedEarly() {
    const board = openBoard();
    waitUntilLockIn(board.service, 100);
    board.land(1);
    wait(120);
    expect(board.service.game.pieces).toBe(1);
    return board;
  }

  it('drags the next one, and can then flick it', () => {
    const { slide, lift, service } = landedEarly();
    const { column } = service.game.piece;
    slide([1], 2, 0, 140);
    expect(service.game.piece.column).toBe(column + 2);
    slide([1], 0, 5, 80);
    lift(1);
    expect(service.game.pieces).toBe(2);
  });

  it('does not drop the next one with a flick that was meant for the last', () => {
    const { slide, lift, service } = landedEarly();
    wait(100);
    slide([1], 0, 5, 80);
    lift(1);
    expect(service.game.pieces).toBe(1);
  });
});

describe('a thumb that has steered, and stays down', () => {
  it('does nothing to the next piece with the rest of its stroke', () => {
    const { land, slide, lift, service } = openBoard();
    land(1);
    slide([1], 1, 0, 100);
    service.command('hardDrop');
    const { piece } = service.game;
    slide([1], 2, 0, 300);
    slide([1], 0, 5, 60);
    lift(1);
    expect(service.game).toMatchObject({ pieces: 1, piece });
  });

  it.each([2, -8])('steers each piece that the other thumb drops, from where it is after %i columns', (columns) => {
    const { land, slide, lift, service } = openBoard();
    land(1);
    slide([1], columns, 0, 200);
    for (const pieces of [1, 2]) {
      land(2);
      slide([2], 0, 5, 80);
      lift(2);
      const { column } = service.game.piece;
      slide([1], -0.3, 0, 200);
      expect(service.game).toMatchObject({ pieces, piece: { column } });
      slide([1], 2.3, 0, 200);
      expect(service.game.piece.column).toBe(column + 2);
    }
  });

  it('lowers the next piece only after moving it, if it was lowering the last', () => {
    const { land, slide, service } = openBoard();
    land(1);
    slide([1], 0, 3, 400);
    service.command('hardDrop');
    wait(100);
    slide([1], 0, 2, 200);
    expect(service.game.piece.row).toBe(0);
    slide([1], 2, 0, 100);
    slide([1], 0, 3, 300);
    expect(service.game.piece.row).toBeGreaterThanOrEqual(3);
  });

  it('does not turn the next piece as it lifts', () => {
    const { land, slide, lift, service } = openBoard();
    land(1, 2);
    slide([2], 0, 5, 80);
    lift(2);
    slide([1], 0.1, 0, 100);
    lift(1);
    expect(service.game).toMatchObject({ pieces: 1, piece: { turns: 0 } });
  });

  it('lets the other thumb steer, though that was down all along', () => {
    const { land, slide, shift } = openBoard();
    land(1, 2);
    slide([1], 2, 0, 100);
    wait(300);
    slide([2], -3, 0, 200);
    expect(shift()).toBe(-1);
  });
});
