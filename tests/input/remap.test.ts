import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layoutOf, menuStepOf } from '../../src/input/pad-layout.ts';
import { addKey, removeControl, replaceControl, resetAction } from '../../src/input/remap.ts';
import { ACTIONS, DEFAULT_KEYS, defaultPad, STANDARD } from '../../src/model/bindings.ts';
import { DEFAULT_SETTINGS, settingsOf } from '../../src/model/settings.ts';

const PAD = defaultPad(STANDARD);

it('moves a key from the action that had it', () => {
  expect(addKey(DEFAULT_KEYS, 'turnBack', 'KeyZ')).toMatchObject({
    turn: ['ArrowUp', 'KeyX', 'KeyW'],
    turnBack: ['KeyQ', 'KeyZ'],
  });
});

it('lets a button that was given to restart be removed, reset or given away, and hands restart no other', () => {
  const bound = replaceControl(PAD, 'restart', 'b5');
  expect([removeControl(bound, 'b5'), resetAction(bound, 'restart', PAD)]).toEqual([PAD, PAD]);
  expect(replaceControl(bound, 'turn', 'b5')).toEqual({ ...PAD, turn: ['b5'] });
});

it('resets one action alone, and with it any that would be left with nothing', () => {
  const swapped = replaceControl(replaceControl(PAD, 'left', 'b4'), 'turn', 'b9');
  expect(swapped.pause).toEqual(['b0']);
  expect(resetAction(swapped, 'turn', PAD)).toEqual({ ...PAD, left: ['b4'] });
});

it('never leaves a pad unable to play, to pause, or to walk the menus to the defaults', () => {
  const control = fc.constantFrom('b0', 'b1', 'b2', 'b3', 'b9', 'b13', 'a1+', 'hat-down', 'b7');
  const change = fc.tuple(fc.constantFrom('replace', 'remove', 'reset'), fc.constantFrom(...ACTIONS), control);
  const anyLayout = fc.constantFrom(STANDARD, layoutOf({ id: 'Odd pad', mapping: '' }));
  fc.assert(
    fc.property(anyLayout, fc.array(change, { maxLength: 30, size: 'max' }), (layout, changes) => {
      const ways = {
        replace: replaceControl,
        remove: (now, _, each) => removeControl(now, each),
        reset: (now, action) => resetAction(now, action, defaultPad(layout)),
      };
      const bindings = changes.reduce((now, [way, ...rest]) => ways[way](now, ...rest) ?? now, defaultPad(layout));
      const settings = { ...DEFAULT_SETTINGS, pads: { [layout]: bindings } };
      const reachable = ['b0', 'b13', ...Object.values(bindings).flat()];
      expect(settingsOf(settings).pads).toEqual(settings.pads);
      for (const action of ['left', 'right', 'turn', 'softDrop', 'hardDrop', 'pause']) {
        expect(bindings[action]).not.toEqual([]);
      }
      expect(reachable.map((each) => menuStepOf(settings, layout, each))).toEqual(
        expect.arrayContaining(['confirm', 'down']),
      );
    }),
  );
});
