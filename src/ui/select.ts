// Reactive controllers that tie an element to the services.
import { type Context, ContextConsumer } from '@lit/context';
import type { ReactiveControllerHost, ReactiveElement } from 'lit';
import { type Observable, observe, type Unsubscribe } from '../service/observable.ts';

/** Keeps a subscription for as long as an element is on the page. */
export function whileConnected(host: ReactiveControllerHost, subscribe: () => Unsubscribe): void {
  let unsubscribe: Unsubscribe | undefined;
  host.addController({
    hostConnected: () => {
      unsubscribe = subscribe();
    },
    hostDisconnected: () => unsubscribe?.(),
  });
}

/** Listens to the window or the document for as long as an element is on the page. */
export function listenWhileConnected<Type extends keyof (WindowEventMap & DocumentEventMap)>(
  host: ReactiveControllerHost,
  target: Window | Document,
  type: Type,
  listener: (event: (WindowEventMap & DocumentEventMap)[Type]) => void,
): void {
  whileConnected(host, () => {
    target.addEventListener(type, listener as EventListener);
    return () => target.removeEventListener(type, listener as EventListener);
  });
}

/**
 * Selects a value from the service in a context, and gives a function that reads it. The element renders again only
 * when that value changes, and not on every move of a piece.
 */
export function select<Source extends Observable, T>(
  host: ReactiveElement,
  context: Context<unknown, Source>,
  selector: (source: Source) => T,
): () => T {
  const consumer = new ContextConsumer(host, { context });
  const read = (): T => selector(consumer.value as Source);
  whileConnected(host, () => observe(consumer.value as Source, read, () => host.requestUpdate()));
  return read;
}
