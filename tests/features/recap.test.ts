// @vitest-environment happy-dom
import { render } from 'lit';
import { expect, it } from 'vitest';
import { recapOf } from '../../src/features/result/recap.ts';
import { openApp } from '../support/app.ts';
import { gameWith, matchOf } from '../support/games.ts';
import { lose, useFakeWorld } from '../support/tab.ts';

useFakeWorld();

function recapText(app, match = app.service.match) {
  render(recapOf(app, match, undefined), document.body);
  return document.body.textContent;
}

it('numbers an attempt as its link does, also one that undo brought back', () => {
  const app = openApp();
  const { service } = app;
  service.start({ seed: 4, rival: { score: 9, challenger: { seed: 4, nickname: '', attempt: 1, isOwn: false } } });
  for (const step of ['restart', 'undoRestart']) {
    service.command('hardDrop');
    service[step]();
  }
  service.resume();
  lose(service);
  expect(recapText(app)).not.toContain('tentativa');
  service.restart();
  lose(service);
  expect(recapText(app)).toContain('3ª tentativa');
});

it.each([
  [10, 500, 'Recorde 500'],
  [550, 500, 'Recorde anterior 500'],
  [10, 600, 'Você antes 500'],
  [550, 600, 'Você antes 500'],
])('after %i points, with %i to beat, calls the rival "%s"', (score, recordToBeat, name) => {
  const match = matchOf(gameWith({ score }), { recordToBeat, scores: [score], rival: { score: 500, scores: [500] } });
  expect(recapText(openApp(), match)).toContain(name);
});
