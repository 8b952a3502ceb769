import { emptyRows, fits, fullRows, ghostOf, place, rests, slide, turn, withoutFullRows } from './board.ts';
import { draw } from './dealer.ts';
import { lower, type Piece, spawn } from './piece.ts';
import {
  fallInterval,
  HARD_DROP_GUARD_MS,
  HARD_DROP_POINTS,
  LOCK_RESTARTS_PER_ROW,
  LOCK_WAIT_MS,
  levelOf,
  linePoints,
  type Pace,
  SOFT_DROP_POINTS,
} from './rules.ts';
import type { Command, Game, GameEvent, Step } from './types.ts';

type Untimed = Omit<Game, 'deadline' | 'lockWait' | 'lockRestarts'>;

export function newGame(seed: number, pace: Pace): Game {
  const first = draw({ random: seed, bag: [] });
  return reachRow({
    pace,
    time: 0,
    board: emptyRows(),
    piece: spawn(first.next),
    dealer: draw(first),
    score: 0,
    lines: 0,
    pieces: 0,
    fourLineClears: 0,
    hardDropFrom: 0,
    over: false,
  });
}

/** Lets time pass until `time`, or until the game ends. Any slicing of the same time gives the same game. */
export function advance(from: Game, time: number): Step {
  const events: GameEvent[] = [];
  let game = from;
  while (!game.over && game.deadline <= time) {
    const step = meetDeadline({ ...game, time: game.deadline });
    game = step.game;
    events.push(...step.events);
  }
  return { game: game.over || time <= game.time ? game : { ...game, time }, events };
}

/** Applies a command at the game's own time. Returns undefined if it has no effect. */
export function apply(game: Game, command: Command): Step | undefined {
  const { board, piece } = game;
  if (game.over) return undefined;
  switch (command) {
    case 'left':
    case 'right':
      return steer(game, slide(board, piece, command === 'left' ? -1 : 1), 'moved');
    case 'turn':
    case 'turnBack':
      return steer(game, turn(board, piece, command === 'turn' ? 1 : -1), 'turned');
    case 'softDrop':
      return rests(board, piece)
        ? undefined
        : descend({ ...game, score: game.score + SOFT_DROP_POINTS }, 'softDropped');
    case 'hardDrop':
      return game.time < game.hardDropFrom ? undefined : hardDrop(game);
  }
}

function meetDeadline(game: Game): Step {
  return rests(game.board, game.piece)
    ? lock({ ...game, hardDropFrom: game.time + HARD_DROP_GUARD_MS }, [])
    : descend(game, 'fell');
}

/** A new row, by spawning or by moving down, starts both waits afresh. */
function reachRow(game: Untimed): Game {
  const wait = rests(game.board, game.piece) ? LOCK_WAIT_MS : fallInterval(game);
  return { ...game, deadline: game.time + wait, lockWait: LOCK_WAIT_MS, lockRestarts: 0 };
}

function descend(game: Game, type: 'fell' | 'softDropped'): Step {
  return { game: reachRow({ ...game, piece: lower(game.piece) }), events: [{ type }] };
}

function steer(game: Game, piece: Piece | undefined, type: 'moved' | 'turned'): Step | undefined {
  if (!piece) return undefined;
  const rested = rests(game.board, game.piece);
  const resting = rests(game.board, piece);
  const { time } = game;
  let { deadline, lockWait, lockRestarts } = game;

  if (rested && lockRestarts < LOCK_RESTARTS_PER_ROW) {
    lockRestarts += 1;
    deadline = time + (resting ? LOCK_WAIT_MS : fallInterval(game));
  } else if (rested && !resting) {
    // Every rest costs at least 1 ms, or touching a ledge for no time at all could put off the fall for ever.
    lockWait = Math.min(deadline - time, lockWait - 1);
    deadline = time + fallInterval(game);
  } else if (!rested && resting) {
    deadline = time + lockWait;
  }

  // With no wait left, the piece locks in this same instant.
  const settled = advance({ ...game, piece, deadline, lockWait, lockRestarts }, time);
  return { game: settled.game, events: [{ type }, ...settled.events] };
}

function hardDrop(game: Game): Step {
  const from = game.piece;
  const to = ghostOf(game.board, from);
  const score = game.score + HARD_DROP_POINTS * (to.row - from.row);
  return lock({ ...game, piece: to, score }, [{ type: 'hardDropped', from, to }]);
}

function lock(game: Game, before: readonly GameEvent[]): Step {
  const stacked = place(game.board, game.piece);
  const rows = fullRows(stacked);
  const points = linePoints(rows.length, game.lines);
  const lines = game.lines + rows.length;
  const board = withoutFullRows(stacked);
  const piece = spawn(game.dealer.next);
  const over = !fits(board, piece);

  const events: GameEvent[] = [...before, { type: 'locked', piece: game.piece }];
  if (rows.length > 0) events.push({ type: 'cleared', rows, points });
  if (levelOf(lines) > levelOf(game.lines)) events.push({ type: 'levelUp', level: levelOf(lines) });
  if (over) events.push({ type: 'ended' });

  const next = reachRow({
    ...game,
    board,
    piece,
    dealer: draw(game.dealer),
    score: game.score + points,
    lines,
    pieces: game.pieces + 1,
    fourLineClears: game.fourLineClears + (rows.length === 4 ? 1 : 0),
    over,
  });
  return { game: next, events };
}
