import { ACTIONS, type Action, actionOf, type Bindings } from '../model/bindings.ts';

export interface Remapping {
  readonly bindings: Bindings;
  /** The action that the control belonged to before, if another. */
  readonly takenFrom: Action | undefined;
}

export function unbind(bindings: Bindings, control: string): Bindings {
  const entries = ACTIONS.map((action) => [action, bindings[action].filter((other) => other !== control)]);
  return Object.fromEntries(entries);
}

/** Adds a key to an action. Any action may end up with none: Escape always pauses, and menus keep their keys. */
export function addKey(bindings: Bindings, action: Action, code: string): Remapping {
  const owner = actionOf(bindings, code);
  const freed = unbind(bindings, code);
  return {
    bindings: { ...freed, [action]: [...freed[action], code] },
    takenFrom: owner === action ? undefined : owner,
  };
}

/**
 * Makes a pad control the only one for an action. A pad has no fixed way to pause, so no action may lose its last
 * control: it gets this action's old ones in exchange and, when there are none to give, nothing changes.
 */
export function replaceControl(bindings: Bindings, action: Action, control: string): Remapping | undefined {
  const owner = actionOf(bindings, control);
  const replaced = { ...unbind(bindings, control), [action]: [control] };
  if (!owner || owner === action) return { bindings: replaced, takenFrom: undefined };

  const left = replaced[owner].length > 0 ? replaced[owner] : bindings[action];
  return left.length > 0 ? { bindings: { ...replaced, [owner]: left }, takenFrom: owner } : undefined;
}
