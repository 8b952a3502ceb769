// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { openApp } from '../support/app.ts';
import { useFakeWorld } from '../support/tab.ts';

useFakeWorld();

it('makes apps that share nothing', () => {
  const [one, other] = [openApp(), openApp()];
  one.controls.tap('hardDrop');
  one.controls.tap('mute');
  expect([one.service.game.pieces, one.preferences.value.muted]).toEqual([1, true]);
  expect([other.service.game.pieces, other.preferences.value.muted, other.storage.length]).toEqual([0, false, 0]);
});
