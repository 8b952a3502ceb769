// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { defineShell } from '../../src/shell/elements.ts';
import { openApp } from '../support/app.ts';
import { gameWith, matchOf } from '../support/games.ts';
import { storageWith } from '../support/storage.ts';
import { useFakeWorld } from '../support/tab.ts';

useFakeWorld();
defineShell();

const alone = (name, app) => document.body.appendChild(document.createElement(name)).connect(app);

it('a sidebar, alone, follows the game that it was given', async () => {
  const app = openApp(storageWith({ game: matchOf(gameWith({ score: 1234 })) }));
  const sidebar = alone('bb-sidebar', app);
  const score = sidebar.querySelector('[data-testid=score]');
  expect(score.textContent).toBe('1.234');
  app.service.resume();
  app.service.command('softDrop');
  await sidebar.updateComplete;
  expect(score.textContent).toBe('1.235');
});

it('an overlay, alone, is empty in play and names the pause', async () => {
  const app = openApp();
  const overlay = alone('bb-overlay', app);
  expect(overlay.querySelector('h2')).toBeNull();
  app.service.pause();
  await overlay.updateComplete;
  expect(overlay.querySelector('h2').textContent).toBe('Pausa');
});
