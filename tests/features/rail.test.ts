// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import '../../src/features/rail/bb-rail.ts';
import { historyContext, provide } from '../../src/ui/contexts.ts';
import { mount, openApp, textOf } from '../support/app.ts';
import { gameWith, savedGameOf } from '../support/games.ts';
import { playedHistory } from '../support/results.ts';
import { storageWith } from '../support/storage.ts';
import { useFakeWorld } from '../support/tab.ts';

useFakeWorld();

function railAt(score, target, games = []) {
  const game = savedGameOf(gameWith({ score, pieces: 1 }), { recordToBeat: target.score, scores: [score] });
  openApp(storageWith({ game })).service.target.value = target;
  provide(historyContext, playedHistory(games));
  const { shadowRoot } = mount('bb-rail');
  return (part) => shadowRoot.querySelector(part);
}

it.each([
  [100, 'sua média', 30],
  [300, 'sua média', 30],
  [301, 'melhor de hoje', 60],
])('at %i points the rail names “%s”, at %i hundredths of the way', (score, name, percent) => {
  const games = [{ score: 100 }, { score: 600 }, { score: 200 }];
  const next = railAt(score, { score: 1000 }, games)('.next');
  expect([textOf(next), next.style.transform]).toEqual([name, `translateY(-${percent}%)`]);
});

it.each([
  [250, '+50à frenteaté aqui'],
  [200, '0empateaté aqui'],
  [150, '-50atrásaté aqui'],
])('at %i points against 200, the gap reads %s', (score, words) => {
  expect(textOf(railAt(score, { score: 1000, scores: [200, 1000] })('.gap'))).toBe(words);
});

it('leaves the player at the top once the goal is passed, with nothing more to pass', () => {
  const find = railAt(1500, { score: 1000 });
  expect([find('.you').style.transform, find('.next')]).toEqual(['translateY(-100%)', null]);
});
