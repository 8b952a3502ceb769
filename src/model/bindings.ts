import { COMMANDS } from '../engine/types.ts';
import { entriesIn, isRecord } from './unknown.ts';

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

const PAD_CONTROL = /^(b\d{1,3}|a\d{1,3}[+-]|hat-(up|down|left|right))$/;

export function defaultPad(layout: string): Bindings {
  return layout === STANDARD ? STANDARD_PAD : UNKNOWN_PAD;
}

export function actionOf(bindings: Bindings, control: string): Action | undefined {
  return ACTIONS.find((action) => bindings[action].includes(control));
}

export function isShortText(value: unknown): value is string {
  return typeof value === 'string' && /^.{1,120}$/.test(value);
}

export function keysOf(stored: unknown): Bindings {
  return bindingsOf(stored, DEFAULT_KEYS, (code) => !RESERVED_KEYS.includes(code));
}

export function padsOf(stored: unknown): Readonly<Record<string, Bindings>> {
  return Object.fromEntries(
    entriesIn(stored)
      .filter(([layout, pad]) => isShortText(layout) && isRecord(pad))
      .map(([layout, pad]) => [layout, bindingsOf(pad, defaultPad(layout), (control) => PAD_CONTROL.test(control))]),
  );
}

/**
 * Keeps every sound binding. An action that is missing, or has only bad ones, gets those of its defaults that the
 * player has not given to another. An empty list is a choice, and stays.
 */
function bindingsOf(stored: unknown, defaults: Bindings, isAllowed: (control: string) => boolean): Bindings {
  const taken = new Set<string>();
  const take = (control: unknown): control is string =>
    isShortText(control) && isAllowed(control) && !taken.has(control) && !!taken.add(control);

  const chosen = ACTIONS.map((action) => {
    const controls = isRecord(stored) && stored[action];
    if (!Array.isArray(controls)) return undefined;
    const sound = controls.filter(take);
    return sound.length > 0 || controls.length === 0 ? sound : undefined;
  });
  const entries = ACTIONS.map((action, index) => [action, chosen[index] ?? defaults[action].filter(take)]);
  return Object.fromEntries(entries);
}
