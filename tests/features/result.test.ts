// @vitest-environment happy-dom
import { render } from 'lit';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import '../../src/features/result/bb-result.ts';
import '../../src/features/rounds/bb-round-verdict.ts';
import { sentenceOf } from '../../src/features/result/sentences.ts';
import { mount, textOf } from '../support/app.ts';
import { gameWith, play, savedGameOf } from '../support/games.ts';
import { openAppWithNavigation } from '../support/navigation.ts';
import { modelledGame, PLAYERS } from '../support/players.ts';
import { scoredGame, storedHistory } from '../support/results.ts';
import { linkWith, rowOf } from '../support/rounds.ts';
import { storageWith } from '../support/storage.ts';

const ROUND = { seed: 1, pace: 'original' };

function drawn(content) {
  const place = document.createElement('div');
  render(content, place);
  return place;
}

function buttonsOf({ result }) {
  result.performUpdate();
  return [...result.shadowRoot.querySelectorAll('[data-testid=choices] button, .asides button')];
}

function lose({ service }) {
  while (service.phase === 'playing') service.command('hardDrop');
}

function started(stored = {}) {
  const app = openAppWithNavigation(storageWith(stored));
  return { ...app, result: mount('bb-result') };
}

beforeEach(() => sessionStorage.clear());

describe('the sentence', () => {
  it.each([
    [{ kind: 'record', by: 1 }, 'Novo recorde! 1 ponto acima do anterior.'],
    [{ kind: 'short', by: 1 }, 'Faltou 1 ponto para o recorde.'],
    [{ kind: 'short', by: 1200 }, 'Faltaram 1.200 pontos para o recorde.'],
    [{ kind: 'short', by: 40, of: 'mean' }, 'Faltaram 40 pontos para a sua média.'],
    [{ kind: 'mostLines', lines: 1 }, 'Seu recorde de linhas: 1!'],
    [{ kind: 'firstRecord' }, 'Novo recorde! É o seu primeiro.'],
  ])('words %o', (fact, text) => {
    expect(textOf(drawn(sentenceOf(fact)))).toBe(text);
  });
});

it('does not let a record set in a lost round read as the winner’s', async () => {
  const app = started({ records: { original: 50, calm: 0 } });
  app.rounds.open([linkWith(rowOf(2, '<b>Zé</b>', 208))]);
  app.rounds.play(ROUND);
  lose(app);
  await app.result.updateComplete;
  const verdict = app.result.shadowRoot.querySelector('bb-round-verdict');
  await verdict.updateComplete;
  expect(textOf(verdict.shadowRoot)).toContain('<b>Zé</b> lidera por 10 pontos. Novo recorde pessoal!');
});

it.each([
  ['original', 'É o seu primeiro.'],
  ['calm', 'É o seu primeiro neste ritmo.'],
])('after a game at the %s pace, a first record reads “%s”', (pace, words) => {
  const game = savedGameOf(gameWith({ score: 500, lines: 3 }));
  const app = started({ game, history: storedHistory([{ pace, score: 0 }]) });
  app.service.resume();
  lose(app);
  app.result.performUpdate();
  expect(textOf(app.result.shadowRoot.querySelector('.sentence b + span'))).toBe(words);
});

it.each([
  ['a first game with no line', { score: 0, lines: 0 }, 0, 0],
  ['a poor game', { score: 100, lines: 1 }, 9000, 1],
  ['half the record', { score: 4400, lines: 20 }, 9000, 5],
  ['nearly the record', { score: 8500, lines: 40 }, 9000, 9],
  ['a record', { score: 9500, lines: 40 }, 9000, 18],
])('the pocket is as full as the game was good: %s', (_, state, recordToBeat, blocks) => {
  const game = savedGameOf(gameWith(state), { recordToBeat });
  const app = started({ game, records: { original: recordToBeat, calm: 0 } });
  app.service.resume();
  lose(app);
  app.result.performUpdate();
  expect(app.result.shadowRoot.querySelectorAll('.pocket g')).toHaveLength(blocks);
});

describe('the choices', () => {
  it.each([
    ['a lead', { score: 1 }, ['Mandar meu resultado', 'Próxima rodada', 'Jogar novamente']],
    ['a lower score', { score: 9000 }, ['Mandar meu resultado', 'Jogar as mesmas peças', 'Jogar novamente']],
    ['a game alone', undefined, ['Jogar as mesmas peças', 'Desafiar alguém', 'Jogar novamente']],
  ])('after %s in a round', (_, other, labels) => {
    const app = started();
    app.service.command('hardDrop');
    if (other) app.rounds.open([linkWith(rowOf(2, 'Zé', other.score))]);
    app.rounds.play(ROUND);
    lose(app);
    expect(buttonsOf(app).map((button) => textOf(button.firstElementChild))).toEqual(labels);
    expect(textOf(buttonsOf(app)[2])).toBe('Jogar novamente Com peças novas');
  });

  it('leave the rest to the round’s screen, which the table opens', () => {
    const app = started();
    app.rounds.open([linkWith(rowOf(2, 'Zé', 9000))]);
    app.rounds.play(ROUND);
    lose(app);
    app.result.performUpdate();
    app.result.shadowRoot.querySelector('bb-round-table').click();
    expect(app.screens.top.name).toBe('bb-round');
  });

  it('offer to undo a restart that was lost at once, naming the score that comes back', () => {
    const app = started();
    app.service.command('hardDrop');
    const { id, game } = app.service.current;
    app.service.restart();
    lose(app);
    const undo = buttonsOf(app).at(-1);
    expect(textOf(undo)).toBe(`Desfazer reinício Tinha ${game.score} pontos`);
    undo.click();
    expect([app.service.current.id, app.service.phase]).toEqual([id, 'paused']);
  });

  it('offer the calm pace after two short games, once, and start it in one tap', () => {
    const app = started({ history: storedHistory([{ time: 20_000 }]) });
    const offer = () => buttonsOf(app).find((button) => textOf(button).includes('Tranquilo'));
    lose(app);
    app.service.reload();
    offer().click();
    expect([app.service.phase, app.service.game.pace]).toEqual(['playing', 'calm']);

    app.preferences.change({ pace: 'original' });
    app.service.start();
    lose(app);
    expect(offer()).toBeUndefined();
  });
});

describe("the review's line", () => {
  async function lineOf(saved) {
    openAppWithNavigation(storageWith());
    const { shadowRoot } = mount('bb-lesson', { saved });
    await vi.waitFor(() => expect(textOf(shadowRoot)).not.toContain('Analisando'), 20_000);
    const text = [...shadowRoot.querySelectorAll('p, button')].map(textOf).join(' ');
    shadowRoot.querySelector('[data-testid=lesson]')?.click();
    return { text, opened: document.querySelector('bb-review, bb-message')?.localName };
  }

  const { saved } = modelledGame(PLAYERS.slipping, 1);
  const leftAlone = (left) => ({ ...left, game: play(left.game, 3_600_000) });

  it('gives the accuracy, and names the costliest placement', async () => {
    expect(await lineOf(saved)).toEqual({
      text: expect.stringMatching(/^Precisão \d+ Onde complicou: peça \d+$/),
      opened: 'bb-review',
    });
  });

  it.each([
    ['has no input', leftAlone(scoredGame({ pieces: 0, finish: false })), 'Ver a revisão', 'bb-review'],
    ['has one piece', leftAlone(scoredGame({ pieces: 1, finish: false })), 'Ver a revisão', 'bb-review'],
    ['has no log', { ...saved, log: undefined }, 'Esta partida ficou sem replay.', undefined],
    [
      'has the log of other pieces',
      { ...saved, log: { ...saved.log, seed: 6 } },
      'Não foi possível analisar. Ver a partida',
      'bb-message',
    ],
  ])('has no accuracy for a game that %s', async (_, game, text, opened) => {
    expect(await lineOf(game)).toEqual({ text, opened });
  });
});
