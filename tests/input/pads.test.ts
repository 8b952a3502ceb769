import { describe, expect, it } from 'vitest';
import { PadReader } from '../../src/input/pad-reader.ts';
import { STANDARD } from '../../src/model/bindings.ts';

/** The presses (+) and releases (-) in a series of axis readings, the first of which is the pad as it was found. */
function edges(mapping, ...readings) {
  const [first, ...rest] = readings.map((axes) => ({ mapping, axes, buttons: [] }));
  const reader = new PadReader(first, 0.5);
  return rest.flatMap((pad) => {
    const { pressed, released } = reader.read(pad, 0.5);
    return [...released.map((control) => `-${control}`), ...pressed.map((control) => `+${control}`)];
  });
}

describe('reading', () => {
  it('takes no input from a stick resting off centre or wobbling at the dead zone', () => {
    expect(edges(STANDARD, [0.2], [0.22], [0.48], [0.53], [0.47], [0.55], [0.2])).toEqual([]);
  });

  it('holds a pushed stick through a wobble', () => {
    expect(edges(STANDARD, [0], [-0.9], [-0.6], [-0.7], [-0.55], [0.2])).toEqual(['+a0-', '-a0-']);
  });

  it('takes only the stronger way of a diagonal', () => {
    expect(edges(STANDARD, [0, 0], [0.75, 0.66])).toEqual(['+a0+']);
  });

  it('reads a hat that rests above 1, and never finds a new direction in a diagonal', () => {
    const [rest, left, upLeft, up, right, down] = [9, 5, 7, -7, -3, 1].map((sevenths) => [0, 0, sevenths / 7]);
    expect(edges('', rest, rest, left, upLeft, rest, up, right, down).join(' ')).toBe(
      '+hat-left -hat-left +hat-up -hat-up +hat-right -hat-right +hat-down',
    );
  });

  it('takes no press from a trigger that rests at −1', () => {
    expect(edges('', [0, 0, -1], [0, 0, -1], [0, 0, 1])).toEqual(['-a2-', '+a2+']);
  });
});
