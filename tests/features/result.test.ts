// @vitest-environment happy-dom
import { render } from 'lit';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import '../../src/features/result/bb-result.ts';
import { sentencesOf } from '../../src/features/result/sentences.ts';
import { mount, textOf } from '../support/app.ts';
import { gameWith, matchOf } from '../support/games.ts';
import { openAppWithNavigation } from '../support/navigation.ts';
import { historyOf, rivalFrom, scoredMatch } from '../support/results.ts';
import { storageWith } from '../support/storage.ts';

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
    expect(textOf(drawn(sentencesOf(matchOf(gameWith()), fact)))).toBe(text);
  });

  it.each([
    [101, { nickname: '<b>Zé</b>' }, 'Você venceu <b>Zé</b> por 1 ponto!'],
    [102, { nickname: '' }, 'Você venceu por 2 pontos!'],
    [100, { nickname: 'Zé' }, 'Empate! Mesmas peças, mesmos pontos.'],
    [0, { nickname: 'Zé' }, 'Zé venceu por 100 pontos.'],
    [0, { nickname: '' }, 'Quem desafiou venceu por 100 pontos.'],
    [0, { nickname: 'Eu', isOwn: true }, 'A sua outra partida venceu por 100 pontos.'],
    [146, { nickname: 'Eu', isOwn: true }, 'Você venceu! 46 pontos acima da outra partida.'],
  ])('of %i against a challenge of 100 by %o says who won', (score, challenger, text) => {
    const match = matchOf(gameWith({ score }), { rival: { score: 100, challenger } });
    expect(textOf(drawn(sentencesOf(match, { kind: 'short', by: 5 })))).toBe(text);
  });

  it('does not let a record set in a lost challenge read as the winner’s', () => {
    const match = matchOf(gameWith({ score: 90 }), { rival: { score: 100, challenger: { nickname: 'Zé' } } });
    const text = textOf(drawn(sentencesOf(match, { kind: 'record', by: 5 })));
    expect(text).toBe('Zé venceu por 10 pontos. Novo recorde pessoal!');
  });
});

describe('the choices', () => {
  it.each([
    ['a win', 1, false, ['Devolver o desafio', 'Tentar de novo', 'Jogar novamente']],
    ['a loss', 9000, false, ['Tentar de novo', 'Jogar novamente', 'Devolver o desafio']],
    ['a win over oneself', 1, true, ['Jogar novamente', 'Tentar de novo', 'Desafiar alguém']],
  ])('after %s in a challenge', (_, score, isOwn, labels) => {
    const app = started();
    app.service.command('hardDrop');
    const own = app.service.match.id;
    app.service.start({ seed: 4, rival: { score, challenger: { seed: 4, nickname: '', attempt: 1, isOwn } } });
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
