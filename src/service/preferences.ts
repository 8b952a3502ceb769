import {
  DEFAULT_SETTINGS,
  isChoice,
  type Settings,
  type StoredSettings,
  settingsOf,
  withChanges,
} from '../model/settings.ts';
import { SETTINGS } from '../storage/settings.ts';
import type { Store } from '../storage/store.ts';
import { Value } from './observable.ts';

/** The player's settings, live and stored. */
export class Preferences extends Value<Settings> {
  /** What the player last changed in this tab, and never what came from another. */
  readonly chosen = new Value<Partial<Settings>>({});
  private stored: StoredSettings = {};

  constructor(private readonly store: Store) {
    super(DEFAULT_SETTINGS);
    this.refresh();
  }

  /** Reads what another tab, or an import, has stored. */
  refresh(): void {
    const stored = this.store.read(SETTINGS) ?? this.stored;
    if (stored === this.stored) return;
    this.stored = stored;
    this.set(settingsOf(stored));
  }

  change(changes: Partial<Settings>): void {
    this.refresh();
    this.stored = withChanges(this.stored, changes);
    this.store.write(SETTINGS, this.stored);
    this.set({ ...this.value, ...changes });
    this.chosen.set({ ...changes });
  }

  /** Forgets the player's choices, as if they had never been made. Gives a function that brings them back. */
  reset(): () => void {
    this.refresh();
    const entries = Object.entries(this.stored);
    const choices = Object.fromEntries(entries.filter(([name]) => isChoice(name)));
    this.replace(Object.fromEntries(entries.filter(([name]) => !isChoice(name))));
    return () => this.replace({ ...this.stored, ...choices });
  }

  private replace(stored: StoredSettings): void {
    this.store.write(SETTINGS, stored);
    this.refresh();
  }
}
