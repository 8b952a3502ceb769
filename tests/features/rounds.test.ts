// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import '../../src/features/rounds/bb-round-name.ts';
import { waysOn } from '../../src/features/rounds/ways.ts';
import { roundOf } from '../../src/model/season/view.ts';
import { ENDED, nextSeasonKey } from '../../src/replay/round-key.ts';
import { mount, textOf } from '../support/app.ts';
import { openAppWithNavigation } from '../support/navigation.ts';
import { KEY, linkOfScores } from '../support/rounds.ts';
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

const waysIn = (app) => waysOn(app, roundOf(app.rounds.season(KEY)));

it('offers to finish an attempt whose round a link has just closed, before sending its score', () => {
  const app = openAppWithNavigation();
  app.rounds.open([linkOfScores({ Ana: 300 })]);
  app.rounds.play(KEY);
  app.service.command('hardDrop');
  app.service.pause();
  app.rounds.open([linkOfScores({ Ana: [300, 400] })]);
  const [first] = waysIn(app);
  expect(first).toMatchObject({ label: 'Continuar a tentativa', hint: 'Ainda vale na rodada 1' });
  first.press();
  expect([app.service.phase, app.service.game.pieces]).toEqual(['playing', 1]);
});

it('says on the pause of a closed round whether the attempt counts', async () => {
  const { rounds, service } = openAppWithNavigation();
  rounds.open([linkOfScores({ Ana: [300, 400] })]);
  const name = mount('bb-round-name');
  for (const words of ['última tentativa que vale', 'sem valer pontos']) {
    rounds.play(KEY);
    service.command('hardDrop');
    service.pause();
    await name.updateComplete;
    expect(textOf(name.shadowRoot)).toBe(`Estrela Veloz · rodada 1 de 5 · ${words}`);
  }
});

it('leads from an old champion to the next season, and starts no game that could not count', () => {
  const app = openAppWithNavigation();
  const ended = { ...linkOfScores({ Ana: [1, 2, 3, 4, 5] }), stage: ENDED };
  app.rounds.open([ended]);
  expect(waysIn(app)[0].label).toBe('Nova temporada');
  app.rounds.open([{ ...ended, ...nextSeasonKey(KEY) }]);
  expect(waysIn(app)[0].label).toBe('Ver a temporada seguinte');
});

it('warns that a nickname is taken', async () => {
  const app = openAppWithNavigation();
  app.preferences.change({ nickname: 'Ana' });
  const warning = () => textOf(mount('bb-send-round', { key: KEY }).shadowRoot.querySelector('small[role=status]'));
  app.rounds.play(KEY);
  app.service.command('hardDrop');
  app.service.pause();
  expect(warning()).toBe('');
  app.rounds.open([linkOfScores({ Ana: 300 })]);
  expect(warning()).toBe('Outra pessoa usa esse apelido.');
});
