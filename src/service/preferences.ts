import { signal } from '@preact/signals-core';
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
import { Emitter } from './emitter.ts';

/** The player's settings, live and stored. Subscribers hear what the player changes in this tab. */
export class Preferences extends Emitter<Partial<Settings>> {
  private readonly settings = signal(DEFAULT_SETTINGS);
  private stored: StoredSettings = {};

  constructor(private readonly store: Store) {
    super();
    this.refresh();
  }

  get value(): Settings {
    return this.settings.value;
  }

  /** Reads what another tab, or an import, has stored. */
  refresh(): void {
    const stored = this.store.read(SETTINGS) ?? this.stored;
    if (stored === this.stored) return;
    this.stored = stored;
    this.settings.value = settingsOf(stored);
  }

  change(changes: Partial<Settings>): void {
    this.refresh();
    this.stored = withChanges(this.stored, changes);
    this.store.write(SETTINGS, this.stored);
    this.settings.value = { ...this.value, ...changes };
    this.emit(changes);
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
