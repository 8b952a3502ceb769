import { DEFAULT_SETTINGS, SETTINGS, type Settings } from '../storage/settings.ts';
import type { Store } from '../storage/store.ts';
import { Value } from './observable.ts';

/** The player's settings, live and stored. */
export class Preferences extends Value<Settings> {
  constructor(private readonly store: Store) {
    super(DEFAULT_SETTINGS);
    this.refresh();
  }

  /** Takes in what another tab, or an import, has stored. */
  refresh(): void {
    this.set(this.store.read(SETTINGS) ?? this.value);
  }

  change(changes: Partial<Settings>): void {
    this.refresh();
    const settings = { ...this.value, ...changes };
    this.store.write(SETTINGS, settings);
    this.set(settings);
  }
}
