import { type Board, EMPTY, ghostOf, ROWS } from '../../engine/board.ts';
import type { Game } from '../../engine/types.ts';
import { columnHeights, skylineOf } from '../../model/stack.ts';
import { areaOfPiece } from '../../render/area.ts';
import { countOf } from '../../ui/text.ts';

const TURNS = ['sem giro', 'girada para a direita', 'de cabeça para baixo', 'girada para a esquerda'];

function describePiece({ board, piece }: Game): string {
  const { left, right } = areaOfPiece(piece);
  const columns = right - left === 1 ? `na coluna ${right}` : `da coluna ${left + 1} à ${right}`;
  const rows = ghostOf(board, piece).row - piece.row;
  const fall = rows === 0 ? 'já pousada' : `a ${countOf(rows, 'linha')} de pousar`;
  return `Peça atual: ${piece.kind}, ${TURNS[piece.turns]}, ${columns}, ${fall}.`;
}

function describeStack(board: Board): string {
  const skyline = skylineOf(board);
  const heights = columnHeights(board);
  const highest = Math.max(...heights);
  if (highest === 0) return 'A pilha está vazia.';
  const holes = skyline.flatMap((top, column) => board.slice(top).filter((blocks) => blocks[column] === EMPTY)).length;
  return [
    `A pilha tem ${highest} de ${ROWS} linhas e ${holes === 0 ? 'nenhum buraco' : countOf(holes, 'buraco')}.`,
    `Altura das colunas, da esquerda para a direita: ${heights.join(', ')}.`,
  ].join(' ');
}

/** All that a player sees on the board. */
export function describeGame(game: Game): string {
  return `${describePiece(game)} Próxima peça: ${game.dealer.next}. ${describeStack(game.board)}`;
}
