import * as v from 'valibot';
import { COMMANDS } from '../engine/types.ts';
import { textLike } from './format.ts';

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

export const ShortText = textLike(/^.{1,120}$/);

export function actionOf(bindings: Bindings, control: string): Action | undefined {
  return ACTIONS.find((action) => bindings[action].includes(control));
}

export const BindingsSchema = v.pipe(
  v.record(v.picklist(ACTIONS), v.array(ShortText)),
  v.check((bindings) => {
    const controls = Object.values(bindings).flat();
    return (
      ACTIONS.every((action) => bindings[action]) &&
      new Set([...controls, ...RESERVED_KEYS]).size === controls.length + RESERVED_KEYS.length
    );
  }),
) as v.GenericSchema<unknown, Bindings>;
