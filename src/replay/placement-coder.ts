import { type Board, fits, ROWS, rests } from '../engine/board.ts';
import type { Piece } from '../engine/piece.ts';
import { HARD_DROP_POINTS } from '../engine/rules.ts';
import type { Game } from '../engine/types.ts';
import { type BitCoder, codeNumber } from './bit-coder.ts';
import type { Placement } from './placements.ts';

// The first context of each field.
const TURNS = 4;
const COLUMN = 16;
const GOES_UNDER = 32;
const SCORED = 33;
const DROPPED = 34;
const SHORTFALL = 64;

/** An upright I against the left wall has its matrix this far outside the board. */
const LEFTMOST_COLUMN = -2;

/**
 * Writes where the game's piece locked or, with a decoder, reads it. The board usually determines the row, so a piece
 * takes few bits. This layout is part of the format: any change needs a new format version.
 */
export function codePlacement(
  bits: BitCoder,
  game: Game,
  { piece, dropPoints }: Placement = { piece: game.piece, dropPoints: 0 },
): Placement {
  const turns = codeNumber(bits, TURNS, 2, piece.turns);
  const column = codeNumber(bits, COLUMN, 4, piece.column - LEFTMOST_COLUMN) + LEFTMOST_COLUMN;
  const above = { kind: game.piece.kind, turns, column, row: 0 };
  const places = restingPlaces(game.board, above);
  const isChosen = ({ row }: Piece): boolean => !bits.code(GOES_UNDER, Number(row < piece.row));
  const place = places.slice(0, -1).find(isChosen) ?? places.at(-1) ?? above;
  return { piece: place, dropPoints: codePoints(bits, place.row, dropPoints) };
}

/** Highest first. Any but the first is under an overhang. */
function restingPlaces(board: Board, piece: Piece): Piece[] {
  const places: Piece[] = [];
  for (let row = 0; row < ROWS; row++) {
    if (fits(board, piece, row) && rests(board, { ...piece, row })) places.push({ ...piece, row });
  }
  return places;
}

/** Drop points are usually zero, or slightly under the maximum for a soft or a hard drop, so the shortfall is coded. */
function codePoints(bits: BitCoder, rows: number, points: number): number {
  if (!bits.code(SCORED, Number(points > 0))) return 0;
  const dropped = bits.code(DROPPED, Number(points > rows));
  const most = dropped ? HARD_DROP_POINTS * rows : rows;
  return most - codeNumber(bits, SHORTFALL + 32 * dropped, 5, most - points);
}
