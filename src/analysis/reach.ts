import { KICKS } from '../engine/board.ts';
import { type Direction, type Kind, type Piece, spawn } from '../engine/piece.ts';
import { LOCK_WAIT_MS } from '../engine/rules.ts';
import { type Grid, type Shape, shapeFor } from './grid.ts';
import type { Tempo } from './tempo.ts';

/** The other rotations of these pieces only repeat a shape. */
const DISTINCT_TURNS: Record<Kind, number> = { O: 1, I: 2, S: 2, Z: 2, J: 4, L: 4, T: 4 };

/** A piece that falls and locks as in the engine. No plan has enough presses to use up the lock wait's restarts. */
class FallingPiece {
  private turns = 0;
  private shape: Shape;
  private row = 0;
  private column: number;
  private restingRow: number;
  private time = 0;
  private deadline: number;

  constructor(
    private readonly grid: Grid,
    private readonly kind: Kind,
    private readonly fallMs: number,
  ) {
    this.shape = shapeFor(kind, 0);
    this.column = spawn(kind).column;
    this.restingRow = grid.restingRow(this.shape, 0, this.column);
    this.deadline = this.restingRow === 0 ? LOCK_WAIT_MS : fallMs;
  }

  /** Where it locks if nothing more is pressed. */
  get landing(): Piece {
    return { kind: this.kind, turns: this.turns, row: this.restingRow, column: this.column };
  }

  /** Turns after `ms`. False if it has locked by then, or is blocked. */
  turn(ms: number, direction: Direction): boolean {
    const turns = (this.turns + direction + 4) % 4;
    const shape = shapeFor(this.kind, turns);
    if (!this.wait(ms) || !KICKS.some((kick) => this.moveTo(shape, this.column + kick))) return false;
    this.turns = turns;
    return true;
  }

  slide(ms: number, direction: Direction): boolean {
    return this.wait(ms) && this.moveTo(this.shape, this.column + direction);
  }

  private wait(ms: number): boolean {
    this.time += ms;
    while (this.deadline <= this.time) {
      if (this.row === this.restingRow) return false;
      this.row++;
      this.deadline += this.row === this.restingRow ? LOCK_WAIT_MS : this.fallMs;
    }
    return true;
  }

  private moveTo(shape: Shape, column: number): boolean {
    if (!this.grid.fits(shape, this.row, column)) return false;
    const rested = this.row === this.restingRow;
    this.shape = shape;
    this.column = column;
    this.restingRow = this.grid.restingRow(shape, this.row, column);
    if (this.row === this.restingRow) this.deadline = this.time + LOCK_WAIT_MS;
    else if (rested) this.deadline = this.time + this.fallMs;
    return true;
  }
}

/** Where a player can put a piece by turning it and then sliding it, at their tempo, while it falls a row in `fallMs`. */
export function placementsInReach(grid: Grid, kind: Kind, tempo: Tempo, fallMs: number): Piece[] {
  const placements: Piece[] = [];
  for (let turns = 0; turns < DISTINCT_TURNS[kind]; turns++) {
    const isBack = turns === 3 && tempo.turnsBack;
    const presses = isBack ? 1 : turns;
    for (const side of [-1, 1] as const) {
      const piece = new FallingPiece(grid, kind, fallMs);
      let turned = 0;
      while (turned < presses && piece.turn(turned ? tempo.press : tempo.reaction, isBack ? -1 : 1)) turned++;
      if (turned < presses) break;
      if (side < 0) placements.push(piece.landing);
      for (let wait = turned ? tempo.press : tempo.reaction; piece.slide(wait, side); wait = tempo.slide) {
        placements.push(piece.landing);
      }
    }
  }
  return placements;
}
