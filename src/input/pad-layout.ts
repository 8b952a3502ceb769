import { type Action, actionOf, type Bindings } from '../storage/bindings.ts';
import type { Settings } from '../storage/settings.ts';

export const STANDARD = 'standard';

export type MenuStep = 'up' | 'down' | 'left' | 'right' | 'confirm' | 'back';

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

const MENU_CONTROLS: Readonly<Record<MenuStep, readonly string[]>> = {
  up: ['b12', 'a1-', 'hat-up'],
  down: ['b13', 'a1+', 'hat-down'],
  left: ['b14', 'a0-', 'hat-left'],
  right: ['b15', 'a0+', 'hat-right'],
  confirm: ['b0'],
  back: ['b1'],
};

const MENU_ACTIONS: Partial<Record<Action, MenuStep>> = {
  hardDrop: 'up',
  softDrop: 'down',
  left: 'left',
  right: 'right',
  turn: 'confirm',
  turnBack: 'back',
};

/** Standard pads share one set of bindings; every other model has its own. */
export function layoutOf({ id, mapping }: Pick<Gamepad, 'id' | 'mapping'>): string {
  return mapping === STANDARD ? STANDARD : `id ${id.replace(/\s+/g, ' ')}`.slice(0, 120);
}

export function padBindings({ pads }: Settings, layout: string): Bindings {
  return pads[layout] ?? (layout === STANDARD ? STANDARD_PAD : UNKNOWN_PAD);
}

/**
 * A standard pad drives menus the same way however it is remapped, so the defaults are always within reach.
 * On an unknown pad only the player's bindings say which control is which, so they come first.
 */
export function menuStepOf(settings: Settings, layout: string, control: string): MenuStep | undefined {
  const action = layout === STANDARD ? undefined : actionOf(padBindings(settings, layout), control);
  const steps = Object.keys(MENU_CONTROLS) as MenuStep[];
  return (action && MENU_ACTIONS[action]) ?? steps.find((step) => MENU_CONTROLS[step].includes(control));
}
