import { type Action, actionOf, type Bindings, defaultPad, STANDARD } from '../model/bindings.ts';
import type { Settings } from '../model/settings.ts';
import type { MenuStep } from './screen.ts';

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
  return pads[layout] ?? defaultPad(layout);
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
