// What the review says of an answer, a try and a best move, and how it describes a board.
import { compareHarm, type Harm } from '../../analysis/causes.ts';
import type { Mistake, Verdict } from '../../analysis/judge.ts';
import { footprintOf, land, VISIBLE_ROWS } from '../../analysis/landing.ts';
import type { BestMove } from '../../analysis/praise.ts';
import { type Board, COLUMNS, ROWS } from '../../engine/board.ts';
import { type Cell, cellsOf, type Piece } from '../../engine/piece.ts';
import { linePoints, speedStep, topSpeedStep } from '../../engine/rules.ts';
import { columnHeights, middleOf, topOf } from '../../model/stack.ts';
import type { Overlay } from '../../ui/bb-static-board.ts';
import { countOf, formatList } from '../../ui/text.ts';
import { holesText, LINES, roughPieces, type Words } from './mistake-words.ts';

/** A stack whose top is above this row is high enough to mention. */
const HIGH_STACK_ROW = 8;

const MORE_HARM: Record<Harm, string> = {
  holes: 'Aí a peça deixa ainda mais buracos.',
  gaps: 'Aí a peça cobre ainda mais espaços vazios.',
  middle: 'Aí o meio fica ainda mais alto.',
  lines: 'Aí a peça completa menos linhas.',
  top: 'Aí a peça fica ainda mais no alto.',
};

function touchesWall(piece: Piece): boolean {
  return cellsOf(piece).some(({ column }) => column === 0 || column === COLUMNS - 1);
}

/** What can be seen to be better about a placement than the played one. It admits the holes that it makes. */
function gainsText({ position, played, cause }: Mistake, piece: Piece): string {
  const [now, before] = [land(position.board, piece), land(position.board, played)];
  const holes = now.holes.length;
  const isAbove = (gap: Cell): boolean =>
    cellsOf(piece).some(({ row, column }) => column === gap.column && row < gap.row);
  const isIn = (gap: Cell): boolean =>
    cellsOf(piece).some(({ row, column }) => column === gap.column && row === gap.row);
  const fillsGap = cause.name === 'cover' && !!cause.gaps?.some(isIn);
  const sparesGap = !fillsGap && cause.name === 'cover' && now.shaft.length === 0 && !cause.gaps?.some(isAbove);
  const lowersTower = cause.name === 'tower' && compareHarm(cause, now, before) < 0;
  const isLower = before.top - now.top >= VISIBLE_ROWS;
  const gains = [
    now.lines > before.lines && `completa ${LINES[now.lines]}`,
    fillsGap && 'entra no vão',
    sparesGap && 'não cobre o vão',
    lowersTower && 'deixa o meio mais baixo',
    !sparesGap && holes === 0 && before.holes.length > 0 && 'não cria buraco',
    !lowersTower && isLower && 'fica mais embaixo',
    before.steps - now.steps >= VISIBLE_ROWS && 'deixa a pilha mais plana',
    before.middle - now.middle >= VISIBLE_ROWS && !lowersTower && !isLower && 'deixa o meio mais baixo',
    touchesWall(piece) && !touchesWall(played) && 'fica junto à parede',
  ].filter((gain) => typeof gain === 'string');
  const gained = formatList(gains.slice(0, 2));

  if (holes === 0) return gained ? `Aqui a peça ${gained}.` : 'Aqui a pilha recebe melhor as próximas peças.';
  const admitted = `Aqui a peça cria ${holesText(holes)}`;
  if (holes < before.holes.length)
    return `${admitted}, em vez de ${before.holes.length}${gained && `, e ${gains[0]}`}.`;
  return `${admitted}, mas ${gained || 'a pilha recebe melhor as próximas'}.`;
}

export function answerWords(mistake: Mistake): Words {
  return {
    title: 'Um lugar melhor',
    sentence: gainsText(mistake, mistake.better),
    rule: `Tende a render ${roughPieces(mistake.cost)} a mais.`,
  };
}

export const TRYING_WORDS: Words = {
  title: 'Tente você',
  sentence: 'Ache um lugar melhor e solte a peça. Sem pressa.',
};

/** One thing that leads from a try towards the answer. */
function hintOf({ better }: Mistake, tried: Piece): string {
  const distance = middleOf(better) - middleOf(tried);
  if (Math.abs(distance) >= 1) return `Dica: procure mais à ${distance < 0 ? 'esquerda' : 'direita'}.`;
  if (footprintOf(better) !== footprintOf(tried)) return 'Dica: é por aí, mas com outro giro.';
  return 'Dica: é nessas colunas, mas em outra altura.';
}

function shortfallOf({ position: { board }, better }: Mistake, tried: Piece): string {
  const holes = land(board, tried).holes.length;
  return holes > land(board, better).holes.length
    ? `Aí a peça cria ${holesText(holes)}.`
    : 'Aí não fica claramente melhor do que na partida.';
}

export function verdictWords(mistake: Mistake, tried: Piece, verdict: Verdict | undefined): Words {
  const rule = hintOf(mistake, tried);
  switch (verdict) {
    case 'right':
      return { title: 'Isso mesmo!', sentence: gainsText(mistake, tried) };
    case 'rightButFar':
      return {
        title: 'Ótimo lugar!',
        sentence: `${gainsText(mistake, tried)} Na velocidade da partida, seria difícil chegar.`,
      };
    case 'better': {
      const holes = land(mistake.position.board, tried).holes.length;
      const admitted = holes > 0 ? `, mesmo com ${holesText(holes)}` : '';
      return { title: 'Já melhorou', sentence: `É melhor do que na partida${admitted}, e dá para fazer mais.`, rule };
    }
    case 'same':
      return { title: 'Igual à partida', sentence: 'Foi aí que a peça ficou.', rule };
    case 'noBetter':
      return { title: 'Ainda não', sentence: shortfallOf(mistake, tried), rule };
    case 'worse':
      return { title: 'Ainda não', sentence: MORE_HARM[mistake.cause.harm as Harm], rule };
    case undefined:
      return {
        title: 'Não deu para conferir',
        sentence: 'A análise falhou desta vez. Tente de novo, ou veja a resposta.',
      };
  }
}

/** What made a clear hard or, if nothing did, what it earned. */
function meritOf({ position: { board, progress }, lines }: BestMove): string {
  if (topOf(board) < HIGH_STACK_ROW) return ', bem quando a pilha estava alta';
  if (speedStep(progress) === topSpeedStep(progress.pace)) return ', em plena velocidade máxima';
  return ` e valeu ${countOf(linePoints(lines, progress.lines), 'ponto')}`;
}

export function bestMoveWords(move: BestMove): Words {
  const { lines } = move;
  const title = 'A melhor jogada';
  if (lines === 0) return { title, sentence: 'Só havia um bom lugar ao alcance, e a peça foi para ele.' };
  return { title, sentence: `A peça completou ${LINES[lines]}${lines > 1 ? ' de uma vez' : ''}${meritOf(move)}.` };
}

function spanOf(noun: string, places: readonly number[]): string {
  const [first, last] = [Math.min(...places), Math.max(...places)];
  return first === last ? `${noun} ${first}` : `${noun}s ${first} ${last - first > 1 ? 'a' : 'e'} ${last}`;
}

/** Counting from the left and from the floor. */
export function placeText(cells: readonly Cell[]): string {
  const columns = cells.map(({ column }) => column + 1);
  const rows = cells.map(({ row }) => ROWS - row);
  return `${spanOf('coluna', columns)}, ${spanOf('linha', rows)}`;
}

/** The text alternative of a board with a piece on it. */
export function describeBoard(board: Board, { piece, gaps = [], other }: Overlay): string {
  const heights = columnHeights(board);
  const marked = gaps.length > 0 ? ` Espaço vazio: ${placeText(gaps)}.` : '';
  const inGame = other ? ` Na partida: ${placeText(cellsOf(other))}.` : '';
  return `Altura das colunas, da esquerda para a direita: ${heights.join(', ')}. Peça ${piece.kind}: ${placeText(cellsOf(piece))}.${marked}${inGame}`;
}
