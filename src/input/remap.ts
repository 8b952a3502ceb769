import { ACTIONS, type Action, actionOf, type Bindings } from '../model/bindings.ts';

/** Only these actions may be left with no control on a pad. The others are needed to play. */
const OPTIONAL: readonly Action[] = ['turnBack', 'restart', 'mute'];

export function unbind(bindings: Bindings, control: string): Bindings {
  const entries = ACTIONS.map((action) => [action, bindings[action].filter((other) => other !== control)]);
  return Object.fromEntries(entries);
}

/** Adds a key to an action. Any action may end up with none: Escape always pauses, and menus keep their keys. */
export function addKey(bindings: Bindings, action: Action, code: string): Bindings {
  const freed = unbind(bindings, code);
  return { ...freed, [action]: [...freed[action], code] };
}

/** Returns undefined if that would leave the pad unable to play. */
export function removeControl(bindings: Bindings, control: string): Bindings | undefined {
  const owner = actionOf(bindings, control);
  return owner && isNeeded(owner) && bindings[owner].length === 1 ? undefined : unbind(bindings, control);
}

/**
 * Makes a pad control the only one for an action. If another needed it, that one gets this action's old controls in
 * exchange and, when there are none to give, nothing changes.
 */
export function replaceControl(bindings: Bindings, action: Action, control: string): Bindings | undefined {
  const owner = actionOf(bindings, control);
  const replaced = { ...unbind(bindings, control), [action]: [control] };
  if (!owner || owner === action || removeControl(bindings, control)) return replaced;
  return bindings[action].length > 0 ? { ...replaced, [owner]: bindings[action] } : undefined;
}

/** Resets one action to its defaults, and also any other that this leaves with no control. */
export function resetAction(bindings: Bindings, action: Action, defaults: Bindings): Bindings {
  const reset = { ...defaults[action].reduce(unbind, bindings), [action]: defaults[action] };
  const stranded = ACTIONS.filter((other) => other !== action && bindings[other].length > 0 && !reset[other].length);
  return stranded.reduce((now: Bindings, other) => resetAction(now, other, defaults), reset);
}

export function hasSameControls(one: Bindings, other: Bindings, action: Action): boolean {
  return String([...one[action]].sort()) === String([...other[action]].sort());
}

function isNeeded(action: Action): boolean {
  return !OPTIONAL.includes(action);
}
