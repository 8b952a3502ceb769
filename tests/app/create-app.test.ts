// @vitest-environment happy-dom
import { expect, it, vi } from 'vitest';
import { openApp } from '../support/app.ts';
import { useFakeWorld } from '../support/tab.ts';

useFakeWorld();

it('importing a file starts nothing: no timer, listener, storage or change to the page', async () => {
  const modules = import.meta.glob(['../../src/**/*.ts', '!**/main.ts', '!**/*.d.ts', '!**/worker/**']);
  const spies = [
    vi.spyOn(window, 'addEventListener'),
    vi.spyOn(document, 'addEventListener'),
    vi.spyOn(localStorage, 'getItem'),
  ];
  for (const load of Object.values(modules)) await load();
  expect(Object.keys(modules).length).toBeGreaterThan(100);
  expect([spies.flatMap((spy) => spy.mock.calls), vi.getTimerCount(), document.body.innerHTML]).toEqual([[], 0, '']);
});

it('makes apps that share nothing', () => {
  const [one, other] = [openApp(), openApp()];
  one.controls.tap('hardDrop');
  one.controls.tap('mute');
  expect([one.service.game.pieces, one.preferences.value.muted]).toEqual([1, true]);
  expect([other.service.game.pieces, other.preferences.value.muted, other.storage.length]).toEqual([0, false, 0]);
});
