import { describe, expect, it } from 'vitest';
import { Gesture, stepFor } from '../../src/input/gestures/gesture.ts';
import { samplesAlong } from '../support/thumb/legs.ts';

const CELL = 24.5;

/** Reads legs written as "across down ms, …", and tells what was done in runs: "left×3 hardDrop". */
function trace(path, hertz, { lifts = true, cell = CELL } = {}) {
  const legs = path.split(',').map((leg) => leg.trim().split(' ').map(Number));
  const { moves, lift } = samplesAlong(legs, hertz);
  const commands = [];
  const gesture = new Gesture({ x: 0, y: 0, time: 0 }, cell, (command) => commands.push(command) > 0);
  for (const sample of moves) gesture.move(sample);
  if (lifts) gesture.end(lift);
  return commands
    .join(' ')
    .replace(/(softDrop )+hardDrop/, 'hardDrop')
    .replace(/(\w+)( \1\b)+/g, (run, name) => `${name}×${run.split(' ').length}`);
}

/** Part of an ellipse that sets off level. After 90°, the default, it is going straight down. */
function curve(across, down, ms, degrees = 90) {
  const angle = (part) => (part / 12) * (degrees / 180) * Math.PI;
  const at = (part) => [across * Math.sin(angle(part)), down * (1 - Math.cos(angle(part)))];
  const leg = (_, part) => [...at(part + 1).map((to, axis) => to - at(part)[axis]), ms / 12].join(' ');
  return Array.from({ length: 12 }, leg).join(',');
}

describe.each([30, 60, 120, 240, 0])('at %i samples a second, where 0 is only the corners', (hertz) => {
  it.each([
    ['a tap turns', '0 0 80', 'turn'],
    ['a tap that slips across turns', '16 0 90', 'turn'],
    ['a tap that slips down turns', '0 16 20', 'turn'],
    ['a slow tap that slips turns', '-9 10 300', 'turn'],
    ['a long press does nothing', '0 0 700', ''],
    ['a drag moves a column a cell', '73 0 300', 'right×3'],
    ['a fast drag misses no column', '-98 0 16', 'left×4'],
    ['a careful drag of under a cell moves', '16 0 500', 'right'],
    ['a drag and back is no tap', '49 0 100, -49 0 100', 'right×2 left×2'],
    ['a tremble on a boundary moves once', '18 0 50, -5 0 50, 5 0 50, -5 0 50', 'right'],
    ['a roll as the finger leaves moves nothing', '56 0 200, 0 0 200, 8 0 30', 'right×2'],
    ['a drag that starts downwards and sags only moves', '8 10 15, 90 70 65', 'right×4'],
    ['the same, a little shorter', '8 10 40, 82 60 40', 'right×4'],
    ['a long diagonal moves', '98 98 120', 'right×4'],
    ['a steeper one lowers', '115 147 600', 'softDrop×6'],
    ['a finger that settles can still drag', '0 13 60, 98 0 250', 'right×4'],
    ['a slow drag down that drifts keeps its column', '25 250 1000', 'softDrop×10'],
    ['so does one that leans', '-90 250 1000', 'softDrop×10'],
    ['a brisk drag down does not drop', '0 150 280', 'softDrop×6'],
    ['a drag down can tuck', '0 98 400, -49 0 200', 'softDrop×4 left×2'],
    ['a fast drag down can tuck, and does not drop', '0 98 80, -49 0 60', 'softDrop×4 left×2'],
    ['even by one column', '0 98 80, -25 0 130', 'softDrop×4 left'],
    ['or by one column at once, lifting soon after', '-17 92 100, -24 0 66, 0 0 38', 'softDrop×4 left'],
    ['a flick drops', '8 60 64', 'hardDrop'],
    ['a flick that starts sideways drops where it was', '10 8 15, 10 150 65', 'hardDrop'],
    ['even from the edge of a column', '15 0 40, 30 150 80', 'hardDrop'],
    ['a flick that hooks drops where it was', '0 120 70, 26 6 30', 'hardDrop'],
    ['a flick that rests before lifting drops', '0 120 70, 0 0 50', 'hardDrop'],
    ['a drag can end in a flick', '-73 0 250, 0 150 80', 'left×3 hardDrop'],
    ['so can a hurried one', '-73 0 50, -10 150 80', 'left×3 hardDrop'],
    ['so can one that waits first', '-73 0 250, 0 0 400, 0 60 30, 0 60 30', 'left×3 hardDrop'],
    ['so can a drag down', '0 60 600, 0 100 80', 'hardDrop'],
    ['one touch can do it all', '49 0 200, 0 98 400, -25 0 150, 0 90 60', 'right×2 softDrop×4 left hardDrop'],
    ['a fast drag down that is held does not drop', '0 100 60, 0 0 150', 'softDrop×4'],
    ['nor does one that is taken back', '0 100 60, 0 -60 50', 'softDrop×4'],
    ['a twitch does not drop', '0 24 16', 'softDrop'],
    ['a swipe up does nothing', '25 -120 60', ''],
  ])('%s', (_, path, done) => expect(trace(path, hertz)).toBe(done));

  it.each([
    [90, 70, 80],
    [150, 120, 120],
    [-100, 100, 100],
  ])('a hurried drag that curves down, (%i, %i) in %i ms, does not drop', (...shape) => {
    expect(trace(curve(...shape), hertz)).toMatch(/^(left|right)×\d( softDrop(×\d)?)?$/);
  });

  it.each([19, CELL, 36])('a move is made before the finger has crossed a %i px cell', (cell) => {
    for (const columns of [1, 2, 4]) {
      const done = trace(`${(columns - 0.05) * cell} 0 ${columns * 60}`, hertz, { lifts: false, cell });
      expect(done).toBe(columns > 1 ? `right×${columns}` : 'right');
    }
  });

  describe.each([15, 17, 19, 22, 30, 40])('with a cell of %i px', (cell) => {
    const radiusOfArc = (4 * cell) / Math.sin(Math.PI / 3);
    const straight = 3 * cell - 30;

    it.each([
      ['a drag of one cell moves', `${cell} 0 160`, 'right'],
      ['a nudge of one cell moves', `${cell} 0 48`, 'right'],
      ['so does a slower one, that stays a moment', `${-cell} 2 80, 0 0 100`, 'left'],
      ['a drag of one cell and a flick drop one column over', `${cell} 0 150, 0 120 70`, 'right hardDrop'],
      ['a landing slip and a flick drop in place', '12 0 50, 0 120 70', 'hardDrop'],
      ['a roll as the finger leaves moves nothing', `${2 * cell} 0 200, 0 0 200, 10 0 30`, 'right×2'],
      [
        'a drag rounds into a flick',
        `${straight} 0 ${3 * straight}, ${curve(30, 30, 90)}, 0 100 60`,
        'right×3 hardDrop',
      ],
      ['so does a hurried one', `${straight} 0 ${straight}, ${curve(30, 30, 50)}, 0 100 60`, 'right×3 hardDrop'],
    ])('%s', (_, path, done) => expect(trace(path, hertz, { cell })).toBe(done));

    it.each([120, 300])('a drag that arcs down to 60° in %i ms keeps its last column', (ms) => {
      expect(trace(curve(radiusOfArc, radiusOfArc, ms, 60), hertz, { cell })).toBe('right×4');
    });
  });

  it.each([17, 19, 22, 30, 40])('a slow tap that slips 12 px across a %i px cell turns', (cell) => {
    expect(trace('12 0 260', hertz, { cell })).toBe('turn');
  });

  it.each([19, 22, 30, 40])('at twice the sensitivity, a drag of half a %i px cell moves', (cell) => {
    expect(trace(`${cell / 2} 0 160`, hertz, { cell: stepFor(cell, 200) })).toBe('right');
  });
});

it.each([
  [24, 100, 24],
  [24, 50, 48],
  [30, 200, 15],
  [15, 200, 13],
])('makes a %i px cell at a sensitivity of %i a step of %i px', (cell, sensitivity, step) => {
  expect(stepFor(cell, sensitivity)).toBe(step);
});
