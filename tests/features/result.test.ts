// @vitest-environment happy-dom
import { render } from 'lit';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import '../../src/features/result/bb-result.ts';
import '../../src/features/rounds/bb-round-verdict.ts';
import { sentenceOf } from '../../src/features/result/sentences.ts';
import { mount, textOf } from '../support/app.ts';
import { openAppWithNavigation } from '../support/navigation.ts';
import { historyOf, rivalFrom, scoredMatch } from '../support/results.ts';
import { rowOf } from '../support/rounds.ts';
import { storageWith } from '../support/storage.ts';

const ROUND = { seed: 1, pace: 'original' };

function drawn(content) {
  const place = document.createElement('div');
  render(content, place);
  return place;
}

function buttonsOf({ result }) {
  result.performUpdate();
  return [...result.shadowRoot.querySelectorAll('.choices button')];
}

function lose({ service, resultGuard }) {
  while (service.phase === 'playing') service.command('hardDrop');
  resultGuard.set(false);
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
    [{ kind: 'mostLines', lines: 1 }, '1 linha: o seu máximo neste ritmo!'],
  ])('words %o', (fact, text) => {
    expect(textOf(drawn(sentenceOf(fact)))).toBe(text);
  });
});

it('does not let a record set in a lost round read as the winner’s', async () => {
  const app = started({ records: { original: 50, calm: 0 } });
  app.rounds.open([{ ...ROUND, rows: [rowOf(2, '<b>Zé</b>', 208)] }]);
  app.rounds.play(ROUND);
  lose(app);
  await app.result.updateComplete;
  const verdict = app.result.shadowRoot.querySelector('bb-round-verdict');
  await verdict.updateComplete;
  expect(textOf(verdict.shadowRoot)).toContain('<b>Zé</b> venceu por 10 pontos. Novo recorde pessoal!');
});

describe('the choices', () => {
  it.each([
    ['a win', { score: 1 }, ['Mandar meu resultado', 'Jogar as mesmas peças', 'Jogar novamente']],
    ['a loss', { score: 9000 }, ['Jogar as mesmas peças', 'Mandar meu resultado', 'Jogar novamente']],
    ['a game alone', undefined, ['Jogar novamente', 'Jogar as mesmas peças', 'Desafiar alguém']],
  ])('after %s in a round', (_, other, labels) => {
    const app = started();
    app.service.command('hardDrop');
    const own = app.service.match.id;
    if (other) app.rounds.open([{ ...ROUND, rows: [rowOf(2, 'Zé', other.score)] }]);
    app.rounds.play(ROUND);
    lose(app);
    expect(buttonsOf(app).map(textOf)).toEqual([...labels, 'Voltar à minha partida', 'Rever']);
    buttonsOf(app)[3].click();
    expect(app.service.match.id).toBe(own);
  });

  it('offer to undo a restart that was lost at once, naming the score that comes back', () => {
    const app = started();
    app.service.command('hardDrop');
    const { id, game } = app.service.match;
    app.service.restart();
    lose(app);
    const undo = buttonsOf(app)[1];
    expect(textOf(undo)).toBe(`Desfazer reinício Volta à partida de ${game.score} pontos`);
    undo.click();
    expect([app.service.match.id, app.service.phase]).toEqual([id, 'paused']);
  });

  it('offer the calm pace after two short games, once, and start it in one tap', () => {
    const app = started({ history: historyOf([{ time: 20_000 }]) });
    const offer = () => buttonsOf(app).find((button) => textOf(button).includes('Tranquilo'));
    lose(app);
    app.service.refresh();
    offer().click();
    expect([app.service.phase, app.service.game.pace]).toEqual(['playing', 'calm']);

    app.preferences.change({ pace: 'original' });
    app.service.start();
    lose(app);
    expect(offer()).toBeUndefined();
  });
});

describe('the lesson’s button', () => {
  async function recapAfter(changes) {
    const old = scoredMatch({ pieces: 3 });
    const match = scoredMatch({ seed: 5, pieces: 12, finish: false }, { rival: rivalFrom(old) });
    const app = started({ game: { ...match, ...changes(match) } });
    app.service.resume();
    lose(app);
    app.result.performUpdate();
    // It is given a review, or nothing, once the game has been worked through.
    const given = vi.spyOn(app.result, 'review', 'set');
    await vi.waitFor(() => expect(given).toHaveBeenCalled());
    await app.result.updateComplete;
    return app.result.shadowRoot.querySelector('.recap');
  }

  it('comes once the game has been worked through', async () => {
    expect(textOf((await recapAfter(() => ({}))).querySelector('button'))).toMatch(/^Onde complicou: peça \d+$/);
  });

  it.each([
    ['has no log', () => ({ log: undefined })],
    ['has the log of other pieces', ({ log }) => ({ log: { ...log, seed: 6 } })],
  ])('is not there for a game that %s, which still has its curve', async (_, changes) => {
    const recap = await recapAfter(changes);
    expect([recap.querySelector('button'), recap.querySelectorAll('polyline').length]).toEqual([null, 2]);
  });
});
