import { expect, it } from 'vitest';
import { Gesture } from '../../src/input/gesture.ts';

/** Follows straight legs of [across, down, milliseconds] at 60 samples a second, with 20 px cells, and lifts. */
function trace(...legs) {
  let at = { x: 0, y: 0, time: 0 };
  const gesture = new Gesture(at, 20);
  const commands = [];
  for (const [across, down, ms] of legs) {
    // A finger that keeps still sends no events.
    const samples = across || down ? Math.ceil(ms / 16) : 1;
    for (let sample = 0; sample < samples; sample++) {
      at = { x: at.x + across / samples, y: at.y + down / samples, time: at.time + ms / samples };
      if (across || down) commands.push(...gesture.move(at));
    }
  }
  const all = [...commands, ...gesture.end(at)];
  return Object.fromEntries([...new Set(all)].map((name) => [name, all.filter((other) => other === name).length]));
}

it.each([
  ['a tap turns', [[0, 0, 80]], { turn: 1 }],
  ['a sloppy tap turns', [[7, 6, 120]], { turn: 1 }],
  ['a long press does nothing', [[0, 0, 700]], {}],
  ['a drag moves a column a cell', [[60, 0, 300]], { right: 3 }],
  ['a fast drag misses no column', [[-80, 0, 16]], { left: 4 }],
  [
    'a drag and back is no tap',
    [
      [40, 0, 100],
      [-40, 0, 100],
    ],
    { right: 2, left: 2 },
  ],
  [
    'a tremble on a boundary moves once',
    [
      [13, 0, 50],
      [-3, 0, 50],
      [3, 0, 50],
      [-3, 0, 50],
    ],
    { right: 1 },
  ],
  ['a drag across that sags does not drop', [[100, 70, 90]], { right: 5 }],
  ['a slow drag down that drifts keeps its column', [[25, 250, 1000]], { softDrop: 12 }],
  ['a flick drops', [[8, 60, 64]], { softDrop: 3, hardDrop: 1 }],
  [
    'a drag that ends in a flick drops',
    [
      [0, 60, 600],
      [0, 100, 80],
    ],
    { softDrop: 8, hardDrop: 1 },
  ],
  [
    'a fast drag that stops before lifting does not drop',
    [
      [0, 100, 60],
      [0, 0, 150],
    ],
    { softDrop: 5 },
  ],
  ['a twitch does not drop', [[0, 20, 16]], { softDrop: 1 }],
  ['a swipe up does nothing', [[5, -120, 60]], {}],
])('%s', (_, legs, commands) => expect(trace(...legs)).toEqual(commands));
