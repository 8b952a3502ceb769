import { computed } from '@preact/signals-core';
import { isChoice, type Settings, type StoredSettings, settingsOf, withChanges } from '../model/settings.ts';
import { SETTINGS } from '../storage/settings.ts';
import type { Store } from '../storage/store.ts';
import { Emitter } from './emitter.ts';

/** The player's settings, live and stored. Subscribers hear what the player changes in this tab. */
export class Preferences extends Emitter<Partial<Settings>> {
  private readonly settings = computed(() => settingsOf(this.stored));

  constructor(private readonly store: Store) {
    super();
    this.reload();
  }

  get value(): Settings {
    return this.settings.value;
  }

  /** Only what the player has changed, as it was written. */
  get stored(): StoredSettings {
    const { revisions: _, ...values } = this.store.of(SETTINGS).get() ?? {};
    return values;
  }

  /** Reads what another tab has stored. */
  reload(): void {
    this.store.of(SETTINGS).refresh();
  }

  change(changes: Partial<Settings>): void {
    this.reload();
    const changed = withChanges(this.stored, changes);
    this.replace(Object.fromEntries(Object.keys(changes).map((name) => [name, changed[name]])));
    this.emit(changes);
  }

  /** Forgets the player's choices, as if they had never been made. Gives a function that brings them back. */
  reset(): () => void {
    this.reload();
    const choices = Object.keys(this.stored).filter(isChoice);
    const before = this.replace(Object.fromEntries(choices.map((name) => [name, undefined])));
    return () => this.replace(before);
  }

  /** Stores values as they are, or forgets those that are undefined. Gives the values that they replace. */
  replace(values: StoredSettings): StoredSettings {
    const settings = this.store.of(SETTINGS);
    const before = settings.get() ?? {};
    const each = <T>(read: (name: string) => T): Record<string, T> =>
      Object.fromEntries(Object.keys(values).map((name) => [name, read(name)]));
    const revisions = each((name) => Math.max(Date.now(), (before.revisions?.[name] ?? 0) + 1));
    if (Object.keys(values).length > 0) settings.add({ ...values, revisions });
    return each((name) => before[name]);
  }
}
