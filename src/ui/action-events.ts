import type { Controls } from '../input/controls.ts';
import type { Action } from '../model/bindings.ts';
import type { Unsubscribe } from '../service/emitter.ts';

/** `bb-tap` is a press that ends at once. A `bb-press` is held until the `bb-release` with the same `pointerId`. */
interface ActionDetails {
  'bb-tap': { readonly action: Action };
  'bb-press': { readonly action: Action; readonly pointerId: number };
  'bb-release': { readonly pointerId: number };
}

/** Sends what the player asked for up to the element that passes it to `Controls`. */
export function emit<Type extends keyof ActionDetails>(from: Element, type: Type, detail: ActionDetails[Type]): void {
  from.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** A click handler that emits a `bb-tap`. */
export function tap(from: Element, action: Action): () => void {
  return () => emit(from, 'bb-tap', { action });
}

/** Passes the actions that are emitted inside an element to `Controls`. */
export function passActions(host: Element, controls: Controls): Unsubscribe {
  const listening = new AbortController();
  const on = <Type extends keyof ActionDetails>(type: Type, pass: (detail: ActionDetails[Type]) => void): void =>
    host.addEventListener(type, (event) => pass((event as CustomEvent).detail), { signal: listening.signal });
  on('bb-tap', ({ action }) => controls.tap(action));
  on('bb-press', ({ action, pointerId }) => controls.press(`pointer ${pointerId}`, action));
  on('bb-release', ({ pointerId }) => controls.release(`pointer ${pointerId}`));
  return () => listening.abort();
}
