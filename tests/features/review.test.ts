// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { TYPICAL_TEMPO } from '../../src/analysis/tempo.ts';
import { firstRowOf, triedView } from '../../src/features/review/steps.ts';
import { describeBoard } from '../../src/features/review/words.ts';
import { mount, textOf } from '../support/app.ts';
import { boardOf } from '../support/games.ts';
import { openAppWithNavigation } from '../support/navigation.ts';
import { drawn, SLOW, TOP_SPEED } from '../support/positions.ts';

function mistakeOf(text, { progress = SLOW, tempo = TYPICAL_TEMPO } = {}) {
  const { board, piece } = drawn(text);
  const position = { board, kind: piece.kind, next: 'T', progress, tempo };
  return { number: 31, time: 0, grade: 'error', position, played: piece };
}

const SLIP = {
  ...mistakeOf(`
    ......**..
    ......**..
    #####..##.
    #####..##.`),
  better: drawn('#####**##. #####**##.').piece,
  cause: { name: 'slip', by: 'left' },
};

function opened(changes = {}) {
  const app = openAppWithNavigation();
  const bestMove = { ...SLIP, number: 40, grade: 'best', played: SLIP.better, lines: 2, wasOnlyGood: true };
  const counts = { best: 30, good: 9, doubtful: 0, error: 1 };
  const review = {
    firstPiece: 1,
    grades: [],
    counts,
    summary: { accuracy: 84 },
    mistakes: [SLIP],
    bestMove,
    ...changes,
  };
  const dialog = mount('bb-review', { review });
  const all = (selector) => {
    dialog.performUpdate();
    return [...dialog.shadowRoot.querySelectorAll(selector)];
  };
  return {
    ...app,
    dialog,
    words: () => all('.words > :not(.unseen)').map(textOf),
    press: (label) =>
      all('.actions button')
        .find((button) => textOf(button) === label)
        .click(),
  };
}

it('tells the cause and the rule first, the answer on request, and ends on the best move', () => {
  const { words, press } = opened();
  expect(words()).toEqual([
    'Foi por pouco',
    'A peça ficou a uma coluna de um bom encaixe e deixou buracos.',
    'Confira a coluna antes de soltar.',
  ]);
  press('Mostrar');
  expect(words().slice(0, 2)).toEqual(['Um lugar melhor', 'Aqui a peça não cria buraco e fica mais embaixo.']);
  press('Próximo');
  expect(words()).toEqual(['A melhor jogada', 'A peça completou duas linhas de uma vez, e só havia esse encaixe bom.']);
});

it('says so when only the end of a long game was reviewed', () => {
  expect(opened({ firstPiece: 501, grades: Array(2000) }).words()).toContain(
    'Partida longa: revisão das últimas 2.000 peças.',
  );
});

describe('“Tente você”', () => {
  it('takes the commands, and leaves the current game and the storage alone', () => {
    const { words, press, controls, service, storage } = opened();
    const before = [service.current, new Map(storage.items)];
    press('Tente você');
    for (const action of ['right', 'right', 'softDrop', 'hardDrop']) controls.tap(action);
    expect(words()[0]).toBe('Igual à partida');
    press('Tentar de novo');
    for (const action of ['right', 'hardDrop']) controls.tap(action);
    expect(words()[0]).toBe('Isso mesmo!');
    expect([service.current, storage.items, service.phase]).toEqual([...before, 'paused']);
  });

  it('shows the answer for the pause button, and goes back to the mistake for Back', () => {
    const { words, press, controls, screens } = opened();
    press('Tente você');
    screens.step('back');
    expect(words()[0]).toBe('Foi por pouco');
    press('Tente você');
    controls.tap('pause');
    expect(words()[0]).toBe('Um lugar melhor');
  });

  it('gives the controls back when the review is closed in the middle of it', () => {
    const { press, dialog, controls, screens, service } = opened();
    press('Tente você');
    dialog.close();
    controls.tap('pause');
    expect([screens.opened, service.phase]).toEqual([[], 'playing']);
  });

  const STACK = '#####..##. #####..##.';
  const onEmptyBoard = mistakeOf('....**.... ....**.... ....##.... ....##....');

  it.each([
    [SLIP, `....**.... ....**.... ${STACK}`, 'Ainda não'],
    [SLIP, `**........ **........ ${STACK}`, 'Já melhorou'],
    [onEmptyBoard, '**..##.... **..##....', 'Isso mesmo!'],
    [onEmptyBoard, '....##..** ....##..**', 'Isso mesmo!'],
  ])('judges each placement, and takes any that is about as good as the best (%#)', (mistake, tried, title) => {
    expect(triedView(mistake, drawn(tried).piece).words.title).toBe(title);
  });

  it('is honest about a good place that was out of reach at that speed', () => {
    const floor = '#########. '.repeat(4);
    const slow = { progress: TOP_SPEED, tempo: { ...TYPICAL_TEMPO, reaction: 1400 } };
    const mistake = mistakeOf(`....**.... ....**.... ..######## ..######## ${floor}`, slow);
    const { words, isSolved } = triedView(mistake, drawn(`**######## **######## ${floor}`).piece);
    expect([isSolved, words.sentence]).toEqual([true, expect.stringContaining('seria difícil chegar')]);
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
  expect(
    describeBoard(
      SLIP.position.board,
      SLIP.played,
      [18, 19].map((row) => ({ row, column: 6 })),
    ),
  ).toBe(
    'Altura das colunas, da esquerda para a direita: 2, 2, 2, 2, 2, 0, 0, 2, 2, 0. Peça O: colunas 7 e 8, linhas 3 e 4. ' +
      'Espaço vazio: coluna 7, linhas 1 e 2.',
  );
});
