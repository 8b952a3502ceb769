// The effects of one piece: its drop, its rest, its lock and a refused turn.
import { type Board, ROWS } from '../../engine/board.ts';
import { type Cell, cellsOf, type Piece } from '../../engine/piece.ts';
import { LOCK_WAIT_MS } from '../../engine/rules.ts';
import { topOf } from '../../model/stack.ts';
import { areaOfPiece } from '../area.ts';
import { easeOut, progress, spring } from '../math.ts';
import { fillSilhouette, RIM_WIDTH, SHADOW_WIDTH } from '../pieces.ts';
import { type Effect, fillSpeck, randomFor, tints } from './effect.ts';

const TRAIL_MS = 240;
const SPARKS_MS = 270;
/** In rows. */
const LONGEST_TRAIL = 14;
const IMPACT_MS = 270;
/** In rows, after the longest fall. */
const DEEPEST_DENT = 0.3;
/** How far the dent spreads: in columns on each side of the piece, and in rows from its top. */
const [DENT_SPREAD, DENT_DEPTH] = [2, 7];
const RIPPLE_MS = 200;
/** Long enough that repeated presses cannot blink the rim more than three times a second. */
const WOBBLE_MS = 340;
const [GLOW_COLORS, SPARK_COLORS] = [tints(0.15), tints(0.65)];

/** The cells of a piece that have none of its others above them (−1) or below them (1). */
function outerCells(piece: Piece, direction: -1 | 1): Cell[] {
  const cells = cellsOf(piece);
  return cells.filter(
    ({ row, column }) => !cells.some((other) => other.column === column && other.row === row + direction),
  );
}

/** Streaks above a dropped piece, which thin out and catch up with it, and leave sparks in the air. */
export function trail(piece: Piece, distance: number): Effect {
  const tops = outerCells(piece, -1);
  const length = Math.min(distance, LONGEST_TRAIL);
  const area = areaOfPiece(piece);
  return {
    durationMs: SPARKS_MS,
    area: { ...area, top: area.top - length },
    paintBehind(painter, age) {
      const { context } = painter;
      const faded = progress(age, 0, TRAIL_MS);
      const [width, height] = [1 - 0.8 * faded ** 1.5, length * (1 - 0.75 * faded)];
      context.globalAlpha = 1 - faded;
      for (const { row, column } of faded < 1 ? tops : []) {
        // Faint for most of its length, so that fast drops do not flash.
        const streak = context.createLinearGradient(0, row, 0, row - height);
        streak.addColorStop(0, `${GLOW_COLORS[piece.kind]}b0`);
        streak.addColorStop(0.2, `${GLOW_COLORS[piece.kind]}58`);
        streak.addColorStop(1, `${GLOW_COLORS[piece.kind]}00`);
        context.fillStyle = streak;
        context.fillRect(column + (1 - width) / 2, row - height, width, height + 0.25);
      }

      const spent = age / SPARKS_MS;
      context.globalAlpha = 1;
      context.fillStyle = SPARK_COLORS[piece.kind];
      for (const top of tops) {
        for (let spark = 0; spark < Math.floor(length / 4); spark++) {
          const above = length * (0.1 + 0.55 * randomFor(top, spark)) + easeOut(spent);
          const radius = (0.05 + 0.05 * randomFor(top, spark + 8)) * (1 - spent ** 2);
          fillSpeck(painter, top.column + 0.15 + 0.7 * randomFor(top, spark + 4), top.row - above, radius);
        }
      }
    },
  };
}

/** A dropped piece dents the stack, which springs back, and dust flies from its feet. Both grow with the distance. */
export function impact(piece: Piece, distance: number, board: Board): Effect {
  const weight = 0.25 + 0.75 * progress(distance, 0, ROWS - 2);
  const { top, left, right } = areaOfPiece(piece);
  const corners = outerCells(piece, 1).flatMap((foot) =>
    [-1, 1].filter((side) => foot.column === (side < 0 ? left : right - 1)).map((side) => ({ foot, side })),
  );
  const bottom = Math.min(ROWS, top + DENT_DEPTH);
  return {
    durationMs: IMPACT_MS,
    area: { ...areaOfPiece(piece, DENT_SPREAD), top: topOf(board) - 2, bottom },
    displace(age) {
      // It starts part of the way in, so that the first frame already shows the hit.
      const dent = DEEPEST_DENT * weight * 1.25 * spring(progress(age, -25, IMPACT_MS), 3);
      return ({ row, column }, edge) => {
        const away = Math.max(0, left - column, column + 1 - right);
        return away > DENT_SPREAD ? 0 : dent * 0.45 ** away * (1 - progress(row + edge, top, bottom));
      };
    },
    paintInFront(painter, age) {
      const spent = age / IMPACT_MS;
      const thrown = weight * easeOut(spent);
      painter.context.fillStyle = SPARK_COLORS[piece.kind];
      for (const { foot, side } of corners) {
        for (let speck = 0; speck < 4; speck++) {
          const x = foot.column + 0.5 + side * (0.55 + thrown * (1.7 - 0.4 * speck));
          const y = foot.row + 0.85 - thrown * (0.15 + 0.5 * speck + 0.4 * randomFor(foot, speck)) + 0.1 * spent;
          fillSpeck(painter, x, y, (0.17 - 0.025 * speck) * Math.sqrt(weight) * (1 - spent ** 2));
        }
      }
    },
  };
}

/** The falling piece's rim spreads and fades as it joins the stack. */
export function ripple(piece: Piece): Effect {
  return {
    durationMs: RIPPLE_MS,
    area: areaOfPiece(piece, 1),
    paintBehind({ context, theme }, age) {
      const spread = easeOut(age / RIPPLE_MS);
      context.globalAlpha = 0.9 * (1 - spread);
      context.fillStyle = GLOW_COLORS[piece.kind];
      fillSilhouette(context, theme, piece, RIM_WIDTH + 0.4 * spread);
    },
  };
}

/** A halo around a resting piece, which tightens and brightens as the lock comes. */
export function lockCue(piece: Piece): Effect {
  return {
    durationMs: LOCK_WAIT_MS,
    area: areaOfPiece(piece, 1),
    paintInFront({ context, theme }, age) {
      const waited = age / LOCK_WAIT_MS;
      context.globalAlpha = 0.18 + 0.82 * waited ** 2;
      context.fillStyle = GLOW_COLORS[piece.kind];
      fillSilhouette(context, theme, piece, SHADOW_WIDTH + 0.34 - 0.28 * waited);
    },
  };
}

/** A piece that cannot turn shakes, and its rim turns red. Under reduced motion it only turns red. */
export function wobble(reducesMotion: boolean): Effect {
  return {
    durationMs: WOBBLE_MS,
    stylePiece: (age) => ({
      tilt: reducesMotion ? 0 : 0.15 * spring(progress(age, -20, WOBBLE_MS), 5),
      rim: '#ff5a52',
    }),
  };
}
