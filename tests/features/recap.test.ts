// @vitest-environment happy-dom
import { render } from 'lit';
import { expect, it } from 'vitest';
import { recapOf } from '../../src/features/result/recap.ts';
import { openApp } from '../support/app.ts';
import { gameWith, matchOf } from '../support/games.ts';
import { useFakeWorld } from '../support/tab.ts';

useFakeWorld();

function recapText(app, match = app.service.match) {
  render(recapOf(app.navigation, match, undefined), document.body);
  return document.body.textContent;
}

it.each([
  [10, 500, 'Recorde 500'],
  [550, 500, 'Recorde anterior 500'],
  [10, 600, 'Você antes 500'],
  [550, 600, 'Você antes 500'],
])('after %i points, with %i to beat, calls the rival "%s"', (score, recordToBeat, name) => {
  const match = matchOf(gameWith({ score }), { recordToBeat, scores: [score], rival: { score: 500, scores: [500] } });
  expect(recapText(openApp(), match)).toContain(name);
});
