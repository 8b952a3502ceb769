// What the review says. The game may be a friend's, so the sentences are about the piece and never about "você".
import type { Cause } from '../../analysis/causes.ts';
import { type Gains, gainsOf, type Verdict } from '../../analysis/comparison.ts';
import { land } from '../../analysis/holes.ts';
import type { BestMove, Mistake } from '../../analysis/review.ts';
import { type Board, ROWS } from '../../engine/board.ts';
import { type Cell, cellsOf, type Piece } from '../../engine/piece.ts';
import { speedStep, topSpeedStep } from '../../engine/rules.ts';
import { skylineOf, topOf } from '../../model/stack.ts';

export interface Words {
  readonly title: string;
  readonly sentence: string;
  /** What to do next time. */
  readonly rule?: string;
}

const LIST = new Intl.ListFormat('pt-BR');
/** A stack whose top is above this row is high enough to mention. */
const HIGH_STACK_ROW = 8;
const LINES = ['', 'uma linha', 'duas linhas', 'três linhas', 'quatro linhas'];

/** The empty cells that a mistake's picture points at: those of its cause, or the holes that it need not have made. */
export function gapsOf({ cause, position: { board }, played, better }: Mistake): readonly Cell[] {
  if (cause && 'cells' in cause) return cause.cells;
  return gainsOf(board, better, played).holes ? land(board, played).made : [];
}

function causeWords(cause: Cause, gaps: number): Words {
  switch (cause.name) {
    case 'slip': {
      const [distance, check] = cause.by === 'turn' ? ['um giro', 'o giro'] : ['uma coluna', 'a coluna'];
      const harm = gaps === 0 ? '' : ` e deixou ${gaps > 1 ? 'buracos' : 'um buraco'}`;
      return {
        title: 'Foi por pouco',
        sentence: `A peça ficou a ${distance} de um bom encaixe${harm}.`,
        rule: `Confira ${check} antes de soltar.`,
      };
    }
    case 'time':
      return {
        title: 'Faltou tempo',
        sentence: 'A peça travou antes de chegar a um bom lugar.',
        rule: 'Olhe a próxima peça e decida antes.',
      };
    case 'hole':
      return {
        title: cause.cells.length > 1 ? 'Ficaram buracos' : 'Ficou um buraco',
        sentence: `A peça deixou ${cause.cells.length > 1 ? 'espaços vazios' : 'um espaço vazio'} embaixo dela, e linha com buraco não fecha.`,
        rule: 'Procure onde a peça fica toda apoiada.',
      };
    case 'cover':
      return {
        title: 'Um vão coberto',
        sentence: 'A peça ficou em cima de um vão, e chegar até ele ficou mais difícil.',
        rule: 'Evite empilhar em cima dos vãos.',
      };
    case 'tower': {
      const wall = cause.cutOff && `a parede ${cause.cutOff === 'left' ? 'esquerda' : 'direita'}`;
      return {
        title: 'Uma torre no meio',
        sentence: wall
          ? `O meio subiu, e a peça seguinte já não alcançava ${wall}.`
          : 'A peça subiu no meio, por onde todas as outras precisam passar.',
        rule: 'Deixe o meio baixo.',
      };
    }
  }
}

/** A mistake with no cause to name is told by what the better placement gains. */
function missedWords({ lines, isFlatter, isLower, isByWall }: Gains): Omit<Words, 'title'> {
  if (lines)
    return { sentence: `Dava para completar ${LINES[lines]} com esta peça.`, rule: 'Completar linhas abre espaço.' };
  if (isFlatter) return { sentence: 'A pilha ficou com mais degraus do que precisava.', rule: 'Deixe a pilha plana.' };
  if (isLower)
    return { sentence: 'A peça ficou no alto, e havia espaço mais embaixo.', rule: 'Preencha antes as partes baixas.' };
  if (isByWall)
    return {
      sentence: 'A peça ficou no caminho, e cabia bem num canto.',
      rule: 'Na dúvida, encoste a peça na parede.',
    };
  return { sentence: 'Com outro encaixe, a partida tendia a durar mais.' };
}

/** What went wrong. It does not give away where the piece should have gone. */
export function mistakeWords(mistake: Mistake): Words {
  const { cause, position, better, played } = mistake;
  if (cause) return causeWords(cause, gapsOf(mistake).length);
  return { title: 'Havia lugar melhor', ...missedWords(gainsOf(position.board, better, played)) };
}

/** The two greatest things that a placement gains over the played one. */
function gainsText({ position, played, cause }: Mistake, piece: Piece): string {
  const { lines, holes, isFlatter, isLower, isByWall } = gainsOf(position.board, piece, played);
  const isAbove = (gap: Cell): boolean =>
    cellsOf(piece).some(({ row, column }) => column === gap.column && row < gap.row);
  const gains = [
    lines > 0 && `completa ${LINES[lines]}`,
    holes && (holes === 'none' ? 'não cria buraco' : 'cria menos buracos'),
    cause?.name === 'cover' && !holes && !cause.cells.some(isAbove) && 'não cobre o vão',
    isLower && 'fica mais embaixo',
    isFlatter && 'deixa a pilha mais plana',
    isByWall && 'fica junto à parede',
  ].filter((gain) => typeof gain === 'string');
  return gains.length > 0
    ? `Aqui a peça ${LIST.format(gains.slice(0, 2))}.`
    : 'É um dos melhores lugares para esta peça.';
}

export function answerWords(mistake: Mistake): Words {
  const { rule } = mistakeWords(mistake);
  return { title: 'Um lugar melhor', sentence: gainsText(mistake, mistake.better), ...(rule && { rule }) };
}

export const TRYING_WORDS: Words = {
  title: 'Tente você',
  sentence: 'Ache um lugar melhor e solte a peça. Sem pressa.',
};

export function verdictWords(mistake: Mistake, tried: Piece, verdict: Verdict): Words {
  switch (verdict) {
    case 'right':
      return { title: 'Isso mesmo!', sentence: gainsText(mistake, tried) };
    case 'rightButFar':
      return {
        title: 'Ótimo lugar!',
        sentence: `${gainsText(mistake, tried)} Na velocidade da partida, seria difícil chegar.`,
      };
    case 'better':
      return { title: 'Já melhorou', sentence: 'É melhor do que na partida, e ainda dá para fazer mais.' };
    case 'same':
      return { title: 'Igual à partida', sentence: 'Foi aí que a peça ficou. Experimente outro lugar.' };
    case 'noBetter': {
      const leavesHole = gainsOf(mistake.position.board, mistake.better, tried).holes === 'none';
      return {
        title: 'Ainda não',
        sentence: `${leavesHole ? 'Aí a peça deixa buraco.' : 'Aí não fica melhor do que na partida.'} Experimente outro lugar.`,
      };
    }
  }
}

/** What made a clear hard, if anything did. */
function difficultyOf({ position: { board, progress }, wasOnlyGood }: BestMove): string {
  if (topOf(board) < HIGH_STACK_ROW) return ', bem quando a pilha estava alta';
  if (speedStep(progress) === topSpeedStep(progress.pace)) return ', em plena velocidade máxima';
  return wasOnlyGood ? ', e só havia esse encaixe bom' : '';
}

export function bestMoveWords(move: BestMove): Words {
  const { lines } = move;
  const title = 'A melhor jogada';
  if (lines === 0) return { title, sentence: 'Só havia um bom lugar ao alcance, e a peça foi para ele.' };
  return { title, sentence: `A peça completou ${LINES[lines]}${lines > 1 ? ' de uma vez' : ''}${difficultyOf(move)}.` };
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
export function describeBoard(board: Board, piece: Piece, gaps: readonly Cell[] = []): string {
  const heights = skylineOf(board).map((top) => ROWS - top);
  const marked = gaps.length > 0 ? ` Espaço vazio: ${placeText(gaps)}.` : '';
  return `Altura das colunas, da esquerda para a direita: ${heights.join(', ')}. Peça ${piece.kind}: ${placeText(cellsOf(piece))}.${marked}`;
}
