// @vitest-environment happy-dom
// This file imports nothing of the app at its top, or those modules would load before the spies.
import { expect, it, vi } from 'vitest';

it('importing a file starts nothing: no timer, listener, storage or change to the page', async () => {
  vi.useFakeTimers();
  const spies = [
    vi.spyOn(window, 'addEventListener'),
    vi.spyOn(globalThis, 'addEventListener'),
    vi.spyOn(document, 'addEventListener'),
    vi.spyOn(localStorage, 'getItem'),
  ];
  const modules = import.meta.glob(['../../src/**/*.ts', '!**/main.ts', '!**/*.d.ts', '!**/*worker.ts']);
  expect(customElements.get('bb-board')).toBeUndefined();
  for (const load of Object.values(modules)) await load();
  expect(customElements.get('bb-board')).toBeDefined();
  expect([spies.flatMap((spy) => spy.mock.calls), vi.getTimerCount(), document.body.innerHTML]).toEqual([[], 0, '']);
});
