import { thumbPath } from './paths.ts';

/** Gravity adds a row all the time, so one more or less is still what was meant. */
const ROW_TOLERANCE = 1;
/** A move has lagged if it comes later than this after the stroke that meant it. It is two frames. */
const LAG_MS = 34;

/** What a recogniser does with a path, in the shape of the path's `meant`. */
export function read(Recogniser, { samples: [first, ...rest], cell }) {
  const done = { moves: [], rows: 0, turns: 0, drops: 0 };
  let time = first.time;
  const gesture = new Recogniser(first, cell, (command) => {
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

/** The worst thing that went wrong, if anything did. A step that is made and taken back is still wrong. */
export function faultOf(meant, done) {
  const everyMove = (isRight) => meant.moves.every((move, index) => isRight(move, done.moves[index]));
  if (done.drops > meant.drops) return 'unmeant drop';
  if (done.drops > 0 && columnOf(done) !== columnOf(meant)) return 'drop in another column';
  if (done.turns !== meant.turns) return 'wrong turn';
  if (done.moves.length !== meant.moves.length || !everyMove((move, made) => move.way === made.way))
    return 'wrong move';
  if (done.drops < meant.drops) return 'missed drop';
  if (!everyMove((move, made) => isNear(move.row, made.row))) return 'wrong row';
  if (meant.drops === 0 && !isNear(meant.rows, done.rows)) return 'wrong row';
  return everyMove((move, made) => made.time <= move.by + LAG_MS) ? undefined : 'late move';
}

/** Reads the paths of `count` seeds in a row, and lists those that were misread. */
export function misreadings(Recogniser, { from, count }) {
  return Array.from({ length: count }, (_, index) => from + index).flatMap((seed) => {
    const path = thumbPath(seed);
    const fault = faultOf(path.meant, read(Recogniser, path));
    return fault ? { seed, intent: path.intent, fault } : [];
  });
}
