// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { mount, textOf } from '../support/app.ts';
import { openAppWithNavigation } from '../support/navigation.ts';
import { storageWith } from '../support/storage.ts';

function listed(stored, selector) {
  openAppWithNavigation(storageWith(stored));
  const list = mount('bb-rounds');
  return { list, texts: () => [...list.shadowRoot.querySelectorAll(selector)].map(textOf) };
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
  expect(listed({ challenges, attempts }, 'li small').texts()).toEqual([
    'Você ainda não jogou · Alguém fez 100',
    'Você está 1 ponto à frente de Bia',
    'Empate com Caio',
    'Duda lidera por 40 pontos',
    'Edu lidera por 90 pontos',
  ]);
});

it('lists every season, 20 at a time', async () => {
  const attempts = Array.from({ length: 30 }, (_, seed) => ({
    id: `g-${seed}`,
    seed,
    pace: 'calm',
    score: 5,
    over: true,
  }));
  const { list, texts } = listed({ attempts }, 'li');
  expect(texts()).toHaveLength(20);
  list.shadowRoot.querySelector('ol + button').click();
  await list.updateComplete;
  expect(texts()).toHaveLength(30);
});
