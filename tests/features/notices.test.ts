// @vitest-environment happy-dom
import { signal } from '@preact/signals-core';
import { expect, it, vi } from 'vitest';
import '../../src/ui/bb-notice.ts';
import { reportStorageProblems } from '../../src/features/backup/storage-notices.ts';
import { watch } from '../../src/service/emitter.ts';
import { mount, openApp, textOf } from '../support/app.ts';
import { gameWith, savedGameOf } from '../support/games.ts';
import { storageWith } from '../support/storage.ts';
import { useFakeWorld } from '../support/tab.ts';

useFakeWorld();

function start() {
  const app = openApp(storageWith({ game: savedGameOf(gameWith({ score: 1320 })) }));
  const notice = mount('bb-notice');
  const place = () => (app.service.phase === 'playing' ? 'play' : 'overlay');
  watch(place, () => Object.assign(notice, { place: place() }));
  const storageProblems = signal([]);
  reportStorageProblems({ problems: storageProblems }, app.notices);
  return { ...app, storageProblems };
}

async function shownAfter(ms = 0) {
  await vi.advanceTimersByTimeAsync(ms);
  const lines = document.querySelector('bb-notice').shadowRoot.querySelectorAll('p > span');
  return [...lines].map(textOf);
}

it.each(['pause', 'resume'])('a message leaves by itself after a %s', async (step) => {
  const app = start();
  app.service[step]();
  app.notices.show('Link copiado.');
  expect(await shownAfter(3000)).toEqual(['Link copiado.']);
  expect(await shownAfter(500)).toEqual([]);
});

it('each of two messages gets its own time', async () => {
  const app = start();
  app.notices.show('Primeiro.');
  app.notices.show('Segundo.');
  expect(await shownAfter()).toEqual(['Segundo.']);
  expect(await shownAfter(3500)).toEqual(['Primeiro.']);
  expect(await shownAfter(3500)).toEqual([]);
});

it('a message too long for the cards waits for the pause', async () => {
  const app = start();
  const long = 'Palavra '.repeat(10).trim();
  app.service.resume();
  app.notices.show(long);
  expect(await shownAfter(9000)).toEqual([]);
  app.service.pause();
  expect(await shownAfter()).toEqual([long]);
});

it('the offer to undo names the score, and a message waits behind it', async () => {
  const app = start();
  app.service.restart();
  app.notices.show('Link copiado.');
  expect(await shownAfter(5000)).toEqual(['Partida reiniciada (R). Tinha 1.320 pontos.']);
  expect(await shownAfter(1500)).toEqual(['Link copiado.']);
});

it('"not saving" leaves the play, and stays on the pause until it is no longer true', async () => {
  const app = start();
  const warning = [expect.stringContaining('não está salvando')];
  app.service.resume();
  app.storageProblems.value = [{ fault: 'unsaved' }];
  expect(await shownAfter()).toEqual(warning);
  expect(await shownAfter(7000)).toEqual([]);
  app.service.pause();
  expect(await shownAfter(60_000)).toEqual(warning);
  app.storageProblems.value = [];
  expect(await shownAfter()).toEqual([]);
});

it('"not saving" is taken back at once if saving works again', async () => {
  const app = start();
  app.storageProblems.value = [{ fault: 'unsaved' }];
  app.storageProblems.value = [];
  expect(await shownAfter()).toEqual([]);
});
