import { afterEach, beforeEach, vi } from 'vitest';
import { createCore } from '../../src/app/core.ts';
import { createDataServices } from '../../src/app/data.ts';
import { Controls } from '../../src/input/controls.ts';
import { Archive } from '../../src/service/archive.ts';
import { storageWith } from './storage.ts';

const realSetImmediate = setImmediate;

/** Gives each test a clock that it drives, and games seeded 1, 2, 3… */
export function useFakeWorld() {
  beforeEach(() => {
    vi.useFakeTimers({ now: 1_798_000_000_000 });
    // The fake IndexedDB answers through it.
    globalThis.setImmediate = realSetImmediate;
    let seed = 0;
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.fill(++seed));
  });
  afterEach(() => {
    vi.useRealTimers();
    globalThis.setImmediate = realSetImmediate;
    vi.restoreAllMocks();
  });
}

export function wait(ms) {
  vi.advanceTimersByTime(ms);
}

/** The first script without its screen. Tabs opened on one storage share it. */
export function openTab(storage = storageWith()) {
  const core = createCore(typeof storage === 'function' ? storage : () => storage);
  const events = [];
  core.service.subscribe((batch) => events.push(...Object.keys(batch)));
  return { ...core, storage, events, controls: new Controls(core.service, core.preferences) };
}

/** Adds the second script's services at once, as they are where there is no database. */
export function withData(tab = openTab()) {
  const archive = new Archive(tab);
  tab.store.onWrite = undefined;
  return { ...tab, archive, ...createDataServices(tab, archive) };
}

export function lose(service) {
  while (service.phase === 'playing') service.command('hardDrop');
}
