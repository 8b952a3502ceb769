import type { ReactiveControllerHost } from 'lit';
import type { Unsubscribe } from '../service/emitter.ts';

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
