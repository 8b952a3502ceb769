export type Unsubscribe = () => void;

export interface Observable {
  subscribe(listener: () => void): Unsubscribe;
}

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

/** A value that tells its subscribers when it is replaced. */
export class Value<T> extends Emitter<T> {
  constructor(private current: T) {
    super();
  }

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    if (value === this.current) return;
    this.current = value;
    this.emit(value);
  }
}

/** Calls `react` now, and again whenever `select` gives something else. */
export function observe<T>(source: Observable, select: () => T, react: (value: T) => void): Unsubscribe {
  let last = select();
  react(last);
  return source.subscribe(() => {
    const value = select();
    if (value === last) return;
    last = value;
    react(value);
  });
}

export function unsubscribeAll(...stops: readonly Unsubscribe[]): Unsubscribe {
  return () => {
    for (const stop of stops) stop();
  };
}
