import { type Board, ROWS } from '../../engine/board.ts';
import { type Cell, cellsOf, type Piece } from '../../engine/piece.ts';
import { topOf } from '../../model/stack.ts';
import { areaOfPiece } from '../area.ts';
import { COLORS } from '../theme.ts';
import { type Effect, easeOut, fillBox, luck, share, tints } from './effect.ts';

/** In rows. A streak the whole height of the board would be a flash, on every piece. */
const LONGEST_TRAIL = 8;
/** Flat bands pass for a gradient, at a fraction of its cost without a GPU. */
const TRAIL_BANDS = 20;
const DROP_MS = 130;
/** In cells, after the longest fall: about six pixels on a phone. */
const DEEPEST_DENT = 0.24;
/** In columns, on each side of the piece. */
const DENT_REACH = 2;
const SPECKS = tints(0.6);

/** The cells of a piece that have none of its others above them (−1) or below them (1). */
function outerCells(piece: Piece, way: -1 | 1): Cell[] {
  const cells = cellsOf(piece);
  return cells.filter(({ row, column }) => !cells.some((other) => other.column === column && other.row === row + way));
}

/** Streaks above a dropped piece, which shorten and fade as if catching up with it. */
export function trail(piece: Piece, distance: number): Effect {
  const tops = outerCells(piece, -1);
  const length = Math.min(distance, LONGEST_TRAIL);
  const area = areaOfPiece(piece);
  return {
    durationMs: DROP_MS,
    area: { ...area, top: area.top - length },
    behind(stage, age) {
      const progress = age / DROP_MS;
      const band = (length * (1 - 0.8 * easeOut(progress))) / TRAIL_BANDS;
      stage.context.fillStyle = COLORS[piece.kind];
      for (let step = 0; step < TRAIL_BANDS; step++) {
        stage.context.globalAlpha = 0.42 * (1 - progress) * (1 - step / TRAIL_BANDS) ** 1.5;
        for (const { row, column } of tops) fillBox(stage, column + 0.06, row + 0.3 - (step + 1) * band, 0.88, band);
      }
    },
  };
}

/** The piece squashes and dents the stack under it, which springs back. Specks fly from its foot. All go by the fall. */
export function impact(piece: Piece, distance: number, board: Board): Effect {
  const weight = 0.25 + 0.75 * share(distance, 0, ROWS - 2);
  const feet = outerCells(piece, 1);
  const { top, left, right } = areaOfPiece(piece);
  const corners = feet.flatMap((foot) =>
    [-1, 1].filter((way) => foot.column === (way < 0 ? left : right - 1)).map((way) => ({ foot, way })),
  );
  const depth = Math.min(5, ROWS - top);
  return {
    durationMs: DROP_MS,
    area: { ...areaOfPiece(piece, DENT_REACH), top: topOf(board) - 2, bottom: top + depth },
    bend(age) {
      const progress = age / DROP_MS;
      // Deepest at once, then back, a little past where it began.
      const spring = Math.cos(1.5 * Math.PI * share(progress, 0.2, 1)) * (1 - progress);
      const dent = DEEPEST_DENT * weight * spring;
      return ({ row, column }, edge) => {
        const away = Math.max(0, left - column, column + 1 - right);
        if (away > DENT_REACH) return 0;
        return dent * 0.45 ** away * (1 - share(row + edge, top, top + depth));
      };
    },
    among(stage, age) {
      const progress = age / DROP_MS;
      const thrown = weight * easeOut(progress);
      stage.context.fillStyle = SPECKS[piece.kind];
      for (const { foot, way } of corners) {
        for (let speck = 0; speck < 3; speck++) {
          const size = (0.26 - 0.05 * speck) * weight * (1 - progress ** 2);
          const x = foot.column + 0.5 + way * (0.5 + thrown * (1.3 - 0.4 * speck));
          const y = foot.row + 0.85 - thrown * (0.2 + 0.5 * speck + 0.3 * luck(foot, speck));
          fillBox(stage, x - size / 2, y - size / 2, size, size);
        }
      }
    },
  };
}
