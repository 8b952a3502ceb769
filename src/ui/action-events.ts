import type { Action } from '../model/bindings.ts';

/** `bb-tap` is a press that ends at once. A `bb-press` is held until the `bb-release` with the same `pointerId`. */
interface ActionDetails {
  'bb-tap': { readonly action: Action };
  'bb-press': { readonly action: Action; readonly pointerId: number };
  'bb-release': { readonly pointerId: number };
}

export type ActionEvent<Type extends keyof ActionDetails> = CustomEvent<ActionDetails[Type]>;

/** Sends what the player asked for up to `bb-app`, which hands it to `Controls`. */
export function emit<Type extends keyof ActionDetails>(from: Element, type: Type, detail: ActionDetails[Type]): void {
  from.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** A click handler that emits a `bb-tap`. */
export function tap(from: Element, action: Action): () => void {
  return () => emit(from, 'bb-tap', { action });
}
