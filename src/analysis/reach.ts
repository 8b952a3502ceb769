import { KICKS } from '../engine/board.ts';
import { type Direction, type Kind, type Piece, spawn } from '../engine/piece.ts';
import { LOCK_WAIT_MS } from '../engine/rules.ts';
import { Grid, type Shape, shapeFor } from './grid.ts';
import type { Tempo } from './tempo.ts';

/** The other rotations of these pieces only repeat a shape. */
const DISTINCT_TURNS: Record<Kind, number> = { O: 1, I: 2, S: 2, Z: 2, J: 4, L: 4, T: 4 };

/** A piece that falls and locks as in the engine. No plan has enough presses to use up the lock wait's restarts. */
class FallingPiece {
  private grid = new Grid();
  private kind: Kind = 'O';
  private fallMs = 0;
  private turns = 0;
  private shape = shapeFor('O', 0);
  private row = 0;
  private column = 0;
  private restingRow = 0;
  private time = 0;
  private deadline = 0;

  /** Playouts make millions of these, so two are reused. */
  spawn(grid: Grid, kind: Kind, fallMs: number): void {
    this.grid = grid;
    this.kind = kind;
    this.fallMs = fallMs;
    this.turns = this.row = this.time = 0;
    this.shape = shapeFor(kind, 0);
    this.column = spawn(kind).column;
    this.restingRow = grid.restingRow(this.shape, 0, this.column);
    this.deadline = this.restingRow === 0 ? LOCK_WAIT_MS : fallMs;
  }

  copy(from: FallingPiece): void {
    this.grid = from.grid;
    this.kind = from.kind;
    this.fallMs = from.fallMs;
    this.turns = from.turns;
    this.shape = from.shape;
    this.row = from.row;
    this.column = from.column;
    this.restingRow = from.restingRow;
    this.time = from.time;
    this.deadline = from.deadline;
  }

  /** Where it locks if nothing more is pressed. */
  get landing(): Piece {
    return { kind: this.kind, turns: this.turns, row: this.restingRow, column: this.column };
  }

  /** Turns after `ms`. False if it has locked by then, or is blocked. */
  turn(ms: number, direction: Direction): boolean {
    const turns = (this.turns + direction + 4) % 4;
    const shape = shapeFor(this.kind, turns);
    if (!this.wait(ms)) return false;
    for (const kick of KICKS) {
      if (!this.moveTo(shape, this.column + kick)) continue;
      this.turns = turns;
      return true;
    }
    return false;
  }

  slide(ms: number, columns: number): boolean {
    return this.wait(ms) && this.moveTo(this.shape, this.column + columns);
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

const falling = new FallingPiece();
const turned = new FallingPiece();

/** Where a player can put a piece by turning it and then sliding it, at their tempo, while it falls a row in `fallMs`. */
export function placementsInReach(grid: Grid, kind: Kind, tempo: Tempo, fallMs: number): Piece[] {
  const placements: Piece[] = [];
  let isFree = true;
  for (let turns = 0; turns < DISTINCT_TURNS[kind]; turns++) {
    // Each rotation goes on from the one before, except the one that is a single turn back.
    const isBack = turns === 3 && tempo.turnsBack;
    if (turns === 0 || isBack) turned.spawn(grid, kind, fallMs);
    if (isBack) isFree = turned.turn(tempo.reaction, -1);
    else if (turns > 0) isFree &&= turned.turn(turns === 1 ? tempo.reaction : tempo.press, 1);
    if (!isFree) continue;
    placements.push(turned.landing);
    const firstWait = turns > 0 ? tempo.press : tempo.reaction;
    for (let side = -1; side <= 1; side += 2) {
      falling.copy(turned);
      for (let wait = firstWait; falling.slide(wait, side); wait = tempo.slide) placements.push(falling.landing);
    }
  }
  return placements;
}
