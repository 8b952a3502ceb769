import { afterEach, beforeEach, vi } from 'vitest';
import { Controls } from '../../src/input/controls.ts';
import { GameService } from '../../src/service/game-service.ts';
import { Preferences } from '../../src/service/preferences.ts';
import { SafeStorage } from '../../src/storage/safe-storage.ts';
import { Store } from '../../src/storage/store.ts';
import { storageWith } from './storage.ts';

/** Gives each test a clock that it drives, and games seeded 1, 2, 3… */
export function useFakeWorld() {
  beforeEach(() => {
    vi.useFakeTimers({ now: 1_798_000_000_000 });
    let seed = 0;
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.fill(++seed));
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
}

export function wait(ms) {
  vi.advanceTimersByTime(ms);
}

export function openStore(storage = storageWith()) {
  const problems = [];
  const raw = new SafeStorage(typeof storage === 'function' ? storage : () => storage);
  return { storage, problems, store: new Store(raw, (problem) => problems.push(problem)) };
}

/** The app without its screen. Tabs opened on one storage share it. */
export function openTab(storage = storageWith()) {
  const { store, problems } = openStore(storage);
  const preferences = new Preferences(store);
  const service = new GameService(store, preferences);
  const events = [];
  service.subscribe((batch) => events.push(...Object.keys(batch)));
  return { storage, store, problems, preferences, service, events, controls: new Controls(service, preferences) };
}

export function lose(service) {
  while (service.phase === 'playing') service.command('hardDrop');
}
