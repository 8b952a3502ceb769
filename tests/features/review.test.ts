// @vitest-environment happy-dom
import { describe, expect, it, vi } from 'vitest';
import { Judge } from '../../src/analysis/judge.ts';
import { TYPICAL_TEMPO } from '../../src/analysis/tempo.ts';
import { describeBoard } from '../../src/features/review/placement-words.ts';
import { firstRowOf } from '../../src/features/review/views.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { mount, textOf } from '../support/app.ts';
import { botGame } from '../support/bot.ts';
import { boardOf } from '../support/games.ts';
import { openAppWithNavigation } from '../support/navigation.ts';
import { drawn, SLOW, TOP_SPEED } from '../support/positions.ts';

function mistakeOf(played, answer, cause, { progress = SLOW, tempo = TYPICAL_TEMPO } = {}) {
  const { board, piece } = drawn(played);
  const moment = {
    number: 31,
    time: 0,
    position: { board, kind: piece.kind, next: 'T', progress, tempo },
    played: piece,
  };
  const better = drawn(answer).piece;
  return { ...moment, cause, better, chance: 1, cost: new Judge(moment).gainOf(better) };
}

const FLOOR = '####.##### '.repeat(6);
const GAPS = [12, 13].map((row) => ({ row, column: 6 }));
const SLIP = mistakeOf(`......**.. ......**.. #####..##. #####..##. ${FLOOR}`, `#####**##. #####**##. ${FLOOR}`, {
  name: 'slip',
  by: 'column',
  gaps: GAPS,
});
const TIMELINE = Timeline.ofFinished(botGame({ pieces: 45 }));

async function opened(changes = {}, timeline = TIMELINE) {
  const app = openAppWithNavigation();
  const bestMove = { number: 40, time: 0, position: SLIP.position, played: SLIP.better, lines: 2 };
  const summary = { accuracy: 84, causes: { slip: { count: 3 } } };
  const review = { summary, praise: { kind: 'streak', count: 17 }, mistakes: [SLIP], bestMove, ...changes };
  vi.spyOn(app.reviews, 'of').mockResolvedValue(review);
  const dialog = mount('bb-review', { game: { timeline } });
  await dialog.review.taskComplete;
  const all = (selector) => {
    dialog.performUpdate();
    return [...dialog.shadowRoot.querySelectorAll(selector)];
  };
  const words = () => all('.words :is(h3, p:not(.unseen))').map(textOf);
  const press = (label) =>
    all('button')
      .find((button) => textOf(button) === label)
      .click();
  async function attempt(...moves) {
    all('.primary')[0].click();
    for (const action of [...moves, 'hardDrop']) app.controls.tap(action);
    await vi.waitFor(() => expect(words()[0]).not.toBe('Tente você'));
    return words();
  }
  return { ...app, dialog, all, words, press, attempt };
}

it('says something kind first, then the cause and its price, the answer on request, and ends on the best move', async () => {
  const { all, words, press } = await opened({ mistakes: [{ ...SLIP, cost: 11.6 }] });
  expect(all('.overview p').map(textOf)).toEqual(['Precisão 84: muito boa.', 'Foram 17 peças seguidas sem erro.']);
  expect(words()).toEqual([
    'Foi por pouco',
    'Custou umas 12 peças',
    'A peça ficou a uma coluna de um bom encaixe e deixou 2 buracos. Aconteceu 3 vezes na partida.',
    'Confira a coluna antes de soltar.',
  ]);
  press('Mostrar');
  expect(words().slice(0, 2)).toEqual(['Um lugar melhor', 'Aqui a peça não cria buraco e fica mais embaixo.']);
  expect(all('bb-static-board')[0].overlay).toMatchObject({ piece: SLIP.better, other: SLIP.played });
  press('Próximo');
  expect(words()).toEqual(['A melhor jogada', 'A peça completou duas linhas de uma vez e valeu 300 pontos.']);
});

it.each([
  [{ pieces: 99 }, undefined],
  [{ pieces: 150 }, '50 peças por minuto · 20% das linhas de 4 em 4'],
  [{ pieces: 2400 }, '800 peças por minuto · 20% das linhas de 4 em 4 · revisão das últimas 2.000 peças'],
])('tells more of a long game (%o)', async (length, text) => {
  const result = { ...TIMELINE.result, time: 180_000, lines: 60, fourLineClears: 3, ...length };
  const { all } = await opened({}, { replay: TIMELINE.replay, result });
  expect(all('.overview small').map(textOf)[1]).toBe(text);
});

it.each([
  [{}, 'Nenhum erro grave'],
  [{ summary: undefined }, 'Poucas jogadas para analisar'],
])('still offers the replay of a game with no moment (%#)', async (changes, title) => {
  const { words, press, service } = await opened({ mistakes: [], bestMove: undefined, ...changes });
  expect(words()[0]).toBe(title);
  press('Rever');
  expect(service.phase).toBe('watching');
});

describe('“Tente você”', () => {
  it('hints after a wrong try, marks a solved moment, and leaves the game and the storage alone', async () => {
    const { all, attempt, service, storage } = await opened();
    const before = [service.current, new Map(storage.items)];
    expect(await attempt('right', 'right', 'softDrop')).toEqual([
      'Igual à partida',
      'Foi aí que a peça ficou.',
      'Dica: procure mais à esquerda.',
    ]);
    expect(textOf(all('.primary')[0])).toBe('Tentar de novo');
    expect(all('nav button')[0].getAttribute('aria-label')).toBe('Peça 31: Foi por pouco');
    expect((await attempt('right'))[0]).toBe('Isso mesmo!');
    expect(all('nav button')[0].getAttribute('aria-label')).toBe('Peça 31: Foi por pouco. Resolvida');
    expect([service.current, storage.items, service.phase]).toEqual([...before, 'paused']);
  });

  it('shows the answer for the pause button, and goes back to the mistake for Back', async () => {
    const { words, press, controls, screens } = await opened();
    press('Tente você');
    screens.step('back');
    expect(words()[0]).toBe('Foi por pouco');
    press('Tente você');
    controls.tap('pause');
    expect(words()[0]).toBe('Um lugar melhor');
  });

  it('gives the controls back when the review is closed in the middle of it', async () => {
    const { press, dialog, controls, screens, service } = await opened();
    press('Tente você');
    dialog.close();
    controls.tap('pause');
    expect([screens.opened, service.phase]).toEqual([[], 'playing']);
  });

  it('takes no move while a verdict is on its way, and drops one that comes after Back', async () => {
    const { all, words, press, controls, screens, reviews } = await opened();
    vi.spyOn(reviews, 'verdictOf').mockResolvedValue('right');
    press('Tente você');
    controls.tap('hardDrop');
    const { overlay } = all('bb-static-board')[0];
    controls.tap('left');
    expect(all('bb-static-board')[0].overlay).toBe(overlay);
    screens.step('back');
    await new Promise((resolve) => setTimeout(resolve));
    expect(words()[0]).toBe('Foi por pouco');
  });

  it('says so when there is no verdict', async () => {
    const { attempt, reviews } = await opened();
    vi.spyOn(reviews, 'verdictOf').mockRejectedValue(new Error('The worker did not start.'));
    expect((await attempt())[0]).toBe('Não deu para conferir');
  });

  it('takes a good place other than the answer, and is honest that the speed had put it out of reach', async () => {
    const floor = '#########. '.repeat(4);
    const slow = { progress: TOP_SPEED, tempo: { ...TYPICAL_TEMPO, reaction: 1400 } };
    const stack = `..######## ..######## ${floor}`;
    const mistake = mistakeOf(
      `....**.... ....**.... ${stack}`,
      `...**..... ...**..... ${stack}`,
      { name: 'other' },
      slow,
    );
    const { attempt } = await opened({ mistakes: [mistake] });
    const [title, sentence] = await attempt('left', 'left', 'left', 'left');
    expect([title, sentence]).toEqual(['Ótimo lugar!', expect.stringContaining('seria difícil chegar')]);
  });
});

it.each([
  ['', 9],
  ['#########. '.repeat(10), 6],
  ['#########. '.repeat(18), 0],
])('crops the empty rows above the stack, but for room to turn (%#)', (stack, row) => {
  expect(firstRowOf({ position: { board: boardOf(stack) } })).toBe(row);
});

it('says in words what a board shows', () => {
  expect(describeBoard(SLIP.position.board, { piece: SLIP.played, gaps: GAPS })).toBe(
    'Altura das colunas, da esquerda para a direita: 8, 8, 8, 8, 8, 6, 6, 8, 8, 6. Peça O: colunas 7 e 8, linhas 9 e 10. ' +
      'Espaço vazio: coluna 7, linhas 7 e 8.',
  );
});
