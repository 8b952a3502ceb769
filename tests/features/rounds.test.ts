// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { mount, textOf } from '../support/app.ts';
import { openAppWithNavigation } from '../support/navigation.ts';
import { storageWith } from '../support/storage.ts';

function listed(stored, selector) {
  const { rounds } = openAppWithNavigation(storageWith(stored));
  return { rounds, texts: [...mount('bb-rounds').shadowRoot.querySelectorAll(selector)].map(textOf) };
}

it('lists each challenge that was stored before there were rounds, with its outcome', () => {
  const challenges = ['', 'Bia', 'Caio', 'Duda', 'Edu'].map((nickname, seed) => {
    const openedAt = 1_798_000_000_000 - seed;
    return { code: `desafio=${seed}`, openedAt, pace: 'calm', score: 100, seed, nickname, attempt: 1, isOwn: false };
  });
  const attempts = [
    [1, 50, true],
    [1, 101, true],
    [2, 100, true],
    [3, 60, true],
    [4, 10, false],
  ].map(([seed, score, over], id) => ({ id: `game-${id}`, seed, pace: 'calm', score, over }));
  expect(listed({ challenges, attempts }, 'li small').texts).toEqual([
    'Você ainda não jogou · Alguém fez 100',
    'Você venceu Bia por 1 ponto',
    'Empate com Caio',
    'Duda venceu por 40 pontos',
    'Em aberto, contra Edu',
  ]);
});

it('lists the last 50 rounds, and keeps the others', () => {
  const attempts = Array.from({ length: 60 }, (_, seed) => ({
    id: `g-${seed}`,
    seed,
    pace: 'calm',
    score: 5,
    over: true,
  }));
  const { rounds, texts } = listed({ attempts }, 'li');
  expect([texts.length, rounds.all.length]).toEqual([50, 60]);
});
