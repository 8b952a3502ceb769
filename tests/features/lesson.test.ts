import { expect, it } from 'vitest';
import { cropOf, describe } from '../../src/features/lesson/pictures.ts';
import { boardOf } from '../support/games.ts';

const square = (row, column = 0) => ({ kind: 'O', turns: 0, row, column });

it.each([
  ['a low stack from the floor', '', 17, 18, { top: 10, rows: 10 }],
  ['only the top of a tall one', 'JJJJJJJJJ. '.repeat(15), 2, 3, { top: 1, rows: 10 }],
  ['all the way down to a place at the foot of a tower', '....JJ.... '.repeat(18), 0, 18, { top: 0, rows: 20 }],
])('the pictures show %s', (_, stack, played, better, crop) => {
  const holes = [{ row: played + 2, column: 0 }];
  expect(cropOf({ board: boardOf(stack), played: square(played), better: square(better), holes })).toEqual(crop);
});

it('a picture says in words where its piece and holes are', () => {
  expect(describe({ board: boardOf(), piece: square(17, 3), holes: [{ row: 19, column: 4 }] })).toBe(
    'Peça O: colunas 4 e 5, linhas 2 e 3, contando da esquerda e de baixo. Buraco: coluna 5, linha 1.',
  );
});
