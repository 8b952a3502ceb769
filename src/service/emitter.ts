import { computed } from '@preact/signals-core';

export type Unsubscribe = () => void;

export interface Observable {
  subscribe(listener: () => void): Unsubscribe;
}

/** For things that happen. State is held in signals. */
export class Emitter<Event> {
  private readonly listeners = new Set<(event: Event) => void>();

  subscribe(listener: (event: Event) => void): Unsubscribe {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** A fault in one listener, such as the sound, must not stop a command, a pause or a save. */
  protected emit(event: Event): void {
    for (const listener of [...this.listeners]) {
      try {
        listener(event);
      } catch (error) {
        reportError(error);
      }
    }
  }
}

/** Calls `react` now, and again whenever the signals that `read` uses make it give something else. */
export function watch<T>(read: () => T, react: (value: T) => void): Unsubscribe {
  return computed(read).subscribe(react);
}

export function unsubscribeAll(...stops: readonly Unsubscribe[]): Unsubscribe {
  return () => {
    for (const stop of stops) stop();
  };
}
