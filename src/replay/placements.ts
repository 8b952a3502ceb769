import { fits, rests } from '../engine/board.ts';
import { advance, apply, newGame } from '../engine/game.ts';
import type { Piece } from '../engine/piece.ts';
import { HARD_DROP_POINTS, RULES_VERSION } from '../engine/rules.ts';
import type { Game, Step } from '../engine/types.ts';
import type { Replay } from './code.ts';
import { type Entry, entriesIn, type Log } from './log.ts';

/** Where a piece locked, and the points that soft and hard drops earned on its way there. */
export interface Placement {
  readonly piece: Piece;
  readonly dropPoints: number;
}

/** A placement, with the game when its piece spawned and the game after it locked and its rows cleared. */
export interface Lock extends Placement {
  readonly before: Game;
  readonly after: Game;
}

type LazyReplay = Omit<Replay, 'entries'> & { readonly entries: Iterable<Entry> };

/** Plays a replay to its end, a piece at a time. `before.time` and `after.time` are when it spawned and locked. */
export function* locksOfReplay(replay: LazyReplay): Generator<Lock, void> {
  let before = newGame(replay.seed, replay.pace);
  for (const { game: after, events } of stepsOf(before, replay)) {
    const locked = events.find((event) => event.type === 'locked');
    if (!locked) continue;
    const linePoints = events.find((event) => event.type === 'cleared')?.points ?? 0;
    yield { piece: locked.piece, dropPoints: after.score - before.score - linePoints, before, after };
    before = after;
  }
}

/** The same from a game's log. Empty if there is no log, or it was recorded under other rules. */
export function locksOfLog({ game, log }: { readonly game: Game; readonly log?: Log | undefined }): Iterable<Lock> {
  return log?.rules === RULES_VERSION
    ? locksOfReplay({ seed: log.seed, pace: game.pace, entries: entriesIn(log) })
    : [];
}

/** The game after its piece has locked there. Undefined if it does not fit, rest, or fall far enough for its points. */
export function lockAt(game: Game, { piece, dropPoints }: Placement): Game | undefined {
  const isEarned = dropPoints >= 0 && dropPoints <= HARD_DROP_POINTS * piece.row;
  if (piece.kind !== game.piece.kind || !isEarned || !fits(game.board, piece) || !rests(game.board, piece)) return;
  return apply({ ...game, piece, score: game.score + dropPoints }, 'hardDrop')?.game;
}

/** One step for each deadline and each command, so that no step contains two locks. */
function* stepsOf(start: Game, { entries, stoppedAt = Number.POSITIVE_INFINITY }: LazyReplay): Generator<Step, void> {
  const coming: Iterator<Entry, undefined> = entries[Symbol.iterator]();
  for (let game = start, entry = coming.next().value; !game.over; ) {
    const due = entry && entry.time < game.deadline ? entry : undefined;
    if (!due && game.deadline > stoppedAt) return;
    const step = due ? apply(advance(game, due.time).game, due.command) : advance(game, game.deadline);
    if (due) entry = coming.next().value;
    if (!step) continue;
    game = step.game;
    yield step;
  }
}
