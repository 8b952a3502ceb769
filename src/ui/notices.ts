import { Value } from '../service/observable.ts';

/** Short messages that are waiting to be read, the newest last. `bb-notice` shows them. */
export class Notices extends Value<readonly string[]> {
  constructor() {
    super([]);
  }

  show(text: string): void {
    this.set([...this.value.filter((other) => other !== text), text]);
  }

  dismiss(text: string): void {
    this.set(this.value.filter((other) => other !== text));
  }
}
