// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { reviewedMovesOf } from '../../src/analysis/review.ts';
import { roughPieces } from '../../src/features/review/mistake-words.ts';
import { accuracyText, praiseText } from '../../src/features/review/overview.ts';
import { answerView, playedView, triedView } from '../../src/features/review/views.ts';
import { decode } from '../../src/replay/code.ts';
import HARD_GAMES from '../analysis/hard-games.json';
import { modelledGame, PLAYERS } from '../support/players.ts';
import { dropsOf, outcomeOf } from '../support/positions.ts';

const NUMBERS = { um: 1, uma: 1, duas: 2, três: 3, quatro: 4 };
const numberOf = (word) => NUMBERS[word] ?? Number(word);
const centre = ({ columns }) => columns.reduce((sum, column) => sum + column) / 4;

/** Each claim that a card can make, and its check: on the piece that is drawn, the game's piece, and the answer. */
const CLAIMS = [
  [/(?:deixou|cria|mesmo com) (um|\d+) buraco/, ({ drawn }, count) => drawn.holes === numberOf(count)],
  [/deixou (um|\d+) buraco/, ({ gaps }, count) => gaps.length === numberOf(count)],
  [/em vez de (\d+)/, ({ played }, count) => played.holes === Number(count)],
  [/não cria buraco/, ({ drawn }) => drawn.holes === 0],
  [/encaixe sem buraco|bom encaixe/, ({ better }) => better.holes === 0],
  [/menos buracos/, ({ better, played }) => better.holes < played.holes],
  [/ainda mais buracos/, ({ drawn, played }) => played.holes > 0 && drawn.holes > played.holes],
  [/coube bem/, ({ drawn }) => drawn.holes === 0],
  [/completa (uma|duas|três|quatro) linha/, ({ drawn }, count) => drawn.lines === numberOf(count)],
  [/Dava para completar (\S+) linha/, ({ better }, count) => better.lines === numberOf(count)],
  [/até a linha (\d+)/, ({ drawn }, row) => drawn.middle === Number(row) && drawn.middle >= 8],
  [/meio mais baixo/, ({ drawn, played }) => drawn.middle < played.middle],
  [/meio fica ainda mais alto/, ({ drawn, played }) => drawn.middle > played.middle],
  [/fica mais embaixo/, ({ drawn, played }) => drawn.top < played.top],
  [/havia espaço mais embaixo/, ({ better, played }) => better.top < played.top],
  [/ainda mais no alto/, ({ drawn, played }) => drawn.top > played.top],
  [/pilha mais plana/, ({ drawn, played }) => drawn.steps < played.steps],
  [/junto à parede/, ({ drawn }) => drawn.columns.some((column) => column === 0 || column === 9)],
  [
    /tampou um vão fundo/,
    ({ gaps, drawn }) => gaps.length >= 3 && gaps.every(({ column }) => drawn.columns.includes(column)),
  ],
  [
    /entra no vão/,
    ({ drawn, played }) => drawn.columns.some((column) => played.columns.includes(column)) && drawn.top <= played.top,
  ],
  [/mais à esquerda/, ({ drawn, better }) => centre(better) < centre(drawn)],
  [/mais à direita/, ({ drawn, better }) => centre(better) > centre(drawn)],
  [/^(?:Um lugar melhor|Isso mesmo|Já melhorou)(?!.*buraco)/, ({ drawn }) => drawn.holes === 0],
];

it('says only what is true of the board that is drawn, and admits every hole of a place that it praises', () => {
  const made = new Set();
  const moves = Object.values(PLAYERS).flatMap((player) => reviewedMovesOf(modelledGame(player, 11).replay));
  for (const { moment, diagnosis } of moves.filter((move) => move.diagnosis)) {
    const mistake = { ...moment, cause: diagnosis.cause, better: diagnosis.remedies.at(-1), cost: 5 };
    const outcome = (piece) => outcomeOf(moment.position.board, piece);
    const [played, better] = [outcome(mistake.played), outcome(mistake.better)];
    const { harm } = mistake.cause;
    const tries = dropsOf(moment.position)
      .filter((_, index) => index % 5 === moment.number % 5)
      .flatMap((piece) =>
        (outcome(piece)[harm] > played[harm] && harm !== 'lines' ? ['worse'] : ['right', 'better', 'noBetter']).map(
          (verdict) => triedView(mistake, piece, verdict),
        ),
      );
    for (const { words, overlay } of [playedView(mistake), answerView(mistake), ...tries]) {
      const text = Object.values(words).join(' ');
      const scene = { drawn: outcome(overlay.piece), gaps: overlay.gaps, played, better };
      for (const [claim, isTrue] of CLAIMS.filter(([pattern]) => pattern.test(text))) {
        made.add(claim);
        expect(isTrue(scene, text.match(claim)[1]), `${claim} in "${text}"`).toBe(true);
      }
    }
  }
  expect(CLAIMS.map(([claim]) => claim).filter((claim) => !made.has(claim))).toEqual([]);
});

it('admits the four holes of an answer to a piece that fitted flush', () => {
  const { moment, diagnosis } = reviewedMovesOf(decode(HARD_GAMES.D)).find((move) => move.moment.number === 55);
  const mistake = { ...moment, cause: diagnosis.cause, better: diagnosis.remedies[0], cost: 5 };
  expect(playedView(mistake).words.sentence).toBe('A peça ficou a uma coluna de um lugar melhor.');
  expect(answerView(mistake).words.sentence).toMatch(/^Aqui a peça cria 4 buracos, mas deixa a pilha mais plana/);
});

it('tells a cost in round numbers', () => {
  expect([2.2, 6.8, 11.6, 17, 71].map(roughPieces)).toEqual([2, 6, 12, 15, 50].map((count) => `umas ${count} peças`));
});

it.each([
  [95, undefined, 'excelente.'],
  [85, 80, 'muito boa, acima da sua média (80).'],
  [80, 80, 'boa, igual à sua média.'],
  [78, 80, 'boa, perto da sua média (80).'],
  [60, 80, 'razoável, abaixo da sua média (80).'],
])('explains an accuracy of %i against a mean of %s', (accuracy, mean, text) => {
  expect(accuracyText(accuracy, mean)).toBe(text);
});

it.each([
  [{ kind: 'fourLines', count: 2 }, 'Saíram 4 linhas de uma vez, 2 vezes!'],
  [{ kind: 'streak', count: 21 }, 'Foram 21 peças seguidas sem erro.'],
  [{ kind: 'good', count: 30, of: 40 }, '30 das 40 jogadas avaliadas foram boas.'],
  [{ kind: 'good', count: 9, of: 40 }, 'Foram 9 boas jogadas.'],
])('praises %o', (praise, text) => expect(praiseText(praise)).toBe(text));
