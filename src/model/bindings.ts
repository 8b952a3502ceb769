import * as v from 'valibot';
import { COMMANDS } from '../engine/types.ts';
import { Fields, JsonObject } from './json.ts';

/** All that a player can ask for with one press. */
export const ACTIONS = [...COMMANDS, 'pause', 'restart', 'mute'] as const;
export type Action = (typeof ACTIONS)[number];

/** For each action, the keys (by `KeyboardEvent.code`) or the pad controls that ask for it. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

export const DEFAULT_KEYS: Bindings = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  turn: ['ArrowUp', 'KeyZ', 'KeyX', 'KeyW'],
  turnBack: ['KeyQ'],
  softDrop: ['ArrowDown', 'KeyS'],
  hardDrop: ['Space'],
  pause: ['KeyP'],
  restart: ['KeyR'],
  mute: ['KeyM'],
};

/** Menus need these, so no binding may take them. Escape always pauses. */
export const RESERVED_KEYS = ['Escape', 'Tab', 'Enter', 'NumpadEnter'];

/** The layout of every pad that the browser maps to the standard one. */
export const STANDARD = 'standard';

const STANDARD_PAD: Bindings = {
  left: ['b14', 'a0-'],
  right: ['b15', 'a0+'],
  turn: ['b0'],
  turnBack: ['b1'],
  softDrop: ['b13', 'a1+'],
  hardDrop: ['b12', 'b2'],
  pause: ['b9'],
  restart: [],
  mute: ['b3'],
};

/** A guess that makes most unknown pads playable, and their menus usable, before any remapping. */
const UNKNOWN_PAD: Bindings = {
  ...STANDARD_PAD,
  left: ['hat-left', 'a0-'],
  right: ['hat-right', 'a0+'],
  softDrop: ['hat-down', 'a1+'],
  hardDrop: ['hat-up', 'b2'],
};

export function defaultPad(layout: string): Bindings {
  return layout === STANDARD ? STANDARD_PAD : UNKNOWN_PAD;
}

export function actionOf(bindings: Bindings, control: string): Action | undefined {
  return ACTIONS.find((action) => bindings[action].includes(control));
}

export const ShortText = v.pipe(v.string(), v.regex(/^.{1,120}$/));

const Key = v.pipe(ShortText, v.notValues(RESERVED_KEYS));
const PadControl = v.pipe(v.string(), v.regex(/^(b\d{1,3}|a\d{1,3}[+-]|hat-(up|down|left|right))$/));

export const KeysSchema = bindingsSchema(Key, DEFAULT_KEYS);

/** Bindings by pad layout. An invalid pad is dropped, and the others stay. */
export const PadsSchema = v.pipe(
  Fields,
  v.transform((pads): Readonly<Record<string, Bindings>> => {
    const valid = Object.entries(pads).filter(([layout, pad]) => v.is(ShortText, layout) && v.is(JsonObject, pad));
    return Object.fromEntries(
      valid.map(([layout, pad]) => [layout, v.parse(bindingsSchema(PadControl, defaultPad(layout)), pad)]),
    );
  }),
);

/**
 * Keeps every valid binding, and gives no control to two actions. An action that is missing, or has only invalid
 * bindings, gets those of its defaults that are still free. An empty list is the player's choice, and stays.
 */
function bindingsSchema(control: v.GenericSchema<string>, defaults: Bindings) {
  return v.pipe(
    Fields,
    v.transform((stored): Bindings => {
      const taken = new Set<string>();
      const take = (each: unknown): each is string => v.is(control, each) && !taken.has(each) && !!taken.add(each);
      const chosen = ACTIONS.map((action) => {
        const controls = stored[action];
        if (!Array.isArray(controls)) return undefined;
        const valid = controls.filter(take);
        return valid.length > 0 || controls.length === 0 ? valid : undefined;
      });
      const entries = ACTIONS.map((action, index) => [action, chosen[index] ?? defaults[action].filter(take)]);
      return Object.fromEntries(entries);
    }),
  );
}
