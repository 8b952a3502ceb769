import { afterEach, vi } from 'vitest';
import { EffectPlayer } from '../../src/audio/effect-player.ts';
import { startSound } from '../../src/audio/sound.ts';
import { savedGameOf } from '../support/games.ts';
import { storageWith } from '../support/storage.ts';
import { openTab, useFakeWorld } from '../support/tab.ts';
import { stubBrowser } from './fake-audio.ts';

export function useFakeAudio() {
  useFakeWorld();
  afterEach(() => vi.unstubAllGlobals());
}

/** A tab with its sound wired up, and not yet touched. It plays the baião, which every build has. */
export function openUntouched({ settings = {}, game } = {}) {
  const browser = stubBrowser();
  const tab = openTab(
    storageWith({ settings: { tune: 'baiao', ...settings }, ...(game && { game: savedGameOf(game) }) }),
  );
  const played = vi.spyOn(EffectPlayer.prototype, 'play');
  const cues = () => played.mock.calls;
  tab.service.resume();
  startSound(tab.service, tab.preferences, tab.controls);
  return {
    ...tab,
    ...browser,
    effects: () => cues().map(([name]) => name),
    variationsOf: (effect) =>
      cues()
        .filter(([name]) => name === effect)
        .map(([, variation]) => variation),
    /** The notes given to each square-wave voice so far, the oldest voice first. */
    melodies: () =>
      browser.contexts
        .flatMap(({ made }) => made.filter(({ type }) => type === 'square'))
        .map(({ frequency }) => frequency.notes),
  };
}

export function openAndTap(options) {
  const tab = openUntouched(options);
  tab.send('pointerup');
  tab.pass(10);
  return { ...tab, context: tab.contexts[0] };
}
