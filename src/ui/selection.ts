import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type Observable, observe, type Unsubscribe } from '../service/observable.ts';

/** Keeps a subscription alive for as long as an element is on the page. */
export function whileConnected(host: ReactiveControllerHost, subscribe: () => Unsubscribe): void {
  let unsubscribe: Unsubscribe | undefined;
  host.addController({
    hostConnected: () => {
      unsubscribe = subscribe();
    },
    hostDisconnected: () => unsubscribe?.(),
  } satisfies ReactiveController);
}

/** Selects a value from a source, and renders the host again only when that value changes. */
export function select<T>(host: ReactiveControllerHost, source: Observable, selector: () => T): () => T {
  whileConnected(host, () => observe(source, selector, () => host.requestUpdate()));
  return selector;
}
