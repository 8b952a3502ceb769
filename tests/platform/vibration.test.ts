import { afterEach, expect, it, vi } from 'vitest';
import { vibrateOnEvents } from '../../src/platform/vibration.ts';
import { gameWith, savedGameOf } from '../support/games.ts';
import { storageWith } from '../support/storage.ts';
import { openTab, useFakeWorld } from '../support/tab.ts';

useFakeWorld();
afterEach(() => vi.unstubAllGlobals());

it.each([
  [0, [12]],
  [1, [14, 40, 14]],
  [4, [14, 40, 14, 40, 19, 40, 24, 40, 29]],
])('a drop that clears %i lines vibrates once, as %j', (lines, pattern) => {
  const vibrate = vi.fn();
  vi.stubGlobal('navigator', { vibrate });
  const game = gameWith({ stack: 'JJJJJ.JJJJ '.repeat(lines), kind: 'I', at: { turns: 1 } });
  const { service, preferences } = openTab(storageWith({ game: savedGameOf(game) }));
  vibrateOnEvents(service, preferences);
  service.resume();
  service.command('hardDrop');
  expect(vibrate.mock.calls).toEqual([[pattern]]);
});
