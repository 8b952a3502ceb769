// @vitest-environment happy-dom
import { afterEach, expect, it, vi } from 'vitest';
import { openApp } from '../support/app.ts';
import { useFakeWorld } from '../support/tab.ts';

useFakeWorld();
afterEach(() => vi.unstubAllGlobals());

it('retries a rejected download with a growing wait, and at once when the signal is back', async () => {
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('No signal')));
  const { loader, service } = openApp();
  const [download, opened] = [vi.fn().mockRejectedValue(new TypeError('No signal')), vi.fn()];
  service.pause();
  loader.open(opened);
  void loader.load(download);
  await vi.advanceTimersByTimeAsync(2000 + 4000 + 7000);
  expect([download.mock.calls.length, loader.isAwaited, loader.canReload.value]).toEqual([3, true, false]);

  expect(download.mock.calls).toEqual([[false], [true], [true]]);

  const navigation = {};
  download.mockResolvedValue(() => navigation);
  dispatchEvent(new Event('online'));
  await vi.advanceTimersByTimeAsync(0);
  expect([opened.mock.calls, loader.isLoaded, loader.isAwaited]).toEqual([[[navigation]], true, false]);
});
