import { Gesture, stepFor } from '../../../src/input/gestures/gesture.ts';
import { RANGES } from '../../../src/model/settings.ts';
import { thumbPath } from './paths.ts';

/** Gravity adds a row all the time, so one more or less is still what was meant. */
const ROW_TOLERANCE = 1;
/** A move has lagged if it comes later than this after the stroke that meant it. It is two frames. */
const LAG_MS = 34;

/** What the recogniser does with a path, in the shape of the path's `meant`. */
function read({ samples: [first, ...rest], step }) {
  const done = { moves: [], rows: 0, turns: 0, drops: 0 };
  let time = first.time;
  const gesture = new Gesture(first, step, (command) => {
    if (command === 'left' || command === 'right') {
      done.moves.push({ way: command === 'left' ? -1 : 1, row: done.rows, time });
    } else {
      done[{ softDrop: 'rows', turn: 'turns', hardDrop: 'drops' }[command]]++;
    }
    return true;
  });
  for (const sample of rest) {
    time = sample.time;
    gesture[sample === rest.at(-1) ? 'end' : 'move'](sample);
  }
  return done;
}

const columnOf = ({ moves }) => moves.reduce((sum, { way }) => sum + way, 0);
const isNear = (row, other) => Math.abs(row - other) <= ROW_TOLERANCE;

const anyMove = (meant, done, isWrong) => meant.moves.some((move, index) => isWrong(move, done.moves[index]));

/** From the worst to the mildest. A step that is made and then taken back is still wrong. */
const CHECKS = {
  'unmeant drop': (meant, done) => done.drops > meant.drops,
  'drop in another column': (meant, done) => done.drops > 0 && columnOf(done) !== columnOf(meant),
  'wrong turn': (meant, done) => done.turns !== meant.turns,
  'wrong move': (meant, done) =>
    done.moves.length !== meant.moves.length || anyMove(meant, done, (move, made) => move.way !== made.way),
  'missed drop': (meant, done) => done.drops < meant.drops,
  'wrong row': (meant, done) =>
    (meant.drops === 0 && !isNear(meant.rows, done.rows)) ||
    anyMove(meant, done, (move, made) => !isNear(move.row, made.row)),
  'late move': (meant, done) => anyMove(meant, done, (move, made) => made.time > move.by + LAG_MS),
};

export const FAULTS = Object.keys(CHECKS);

export function faultOf(meant, done) {
  return FAULTS.find((fault) => CHECKS[fault](meant, done));
}

/** Cells from a small phone held sideways to a tablet, at the default sensitivity and at each end of its range. */
export const SIZES = [15, 19, 24, 30, 40].flatMap((cell) =>
  [...RANGES.sensitivity]
    .sort((one, other) => one - other)
    .map((sensitivity) => ({ cell, sensitivity, step: stepFor(cell, sensitivity) })),
);

/** Reads the paths of `count` seeds in a row, and lists those that were misread. */
export function misreadings({ from, count, step }) {
  return Array.from({ length: count }, (_, index) => from + index).flatMap((seed) => {
    const path = thumbPath(seed, step);
    const fault = faultOf(path.meant, read(path));
    return fault ? { seed, intent: path.intent, fault } : [];
  });
}
