import { advance, apply, newGame } from '../engine/game.ts';
import { RULES_VERSION } from '../engine/rules.ts';
import type { Game, GameEvent } from '../engine/types.ts';
import { atOnce } from './at-once.ts';
import { decode, type Replay } from './code.ts';
import type { CodeFault } from './frame.ts';
import { entriesOf, type Log } from './log.ts';

/** A point in a replay: the game, and how many commands have been applied. */
export interface Playhead {
  readonly game: Game;
  readonly played: number;
}

interface Finished {
  readonly game: Game;
  readonly log?: Log | undefined;
}

/** A seek replays at most this many commands, however long the game. */
const CHECKPOINT_EVERY = 250;

/** A replay that has been played through once, which verifies it and leaves checkpoints for seeking. */
export class Timeline {
  private constructor(
    readonly replay: Replay,
    private readonly checkpoints: readonly Playhead[],
    /** The game at its end. */
    readonly result: Game,
  ) {}

  /** Undefined for what a real game never records: a command with no effect, or a stop outside the game. */
  static of(replay: Replay): Timeline | undefined {
    return atOnce(Timeline.proving(replay));
  }

  private static *proving(replay: Replay): Generator<void, Timeline | undefined> {
    let game = newGame(replay.seed, replay.pace);
    const checkpoints: Playhead[] = [{ game, played: 0 }];
    for (const [index, { time, command }] of replay.entries.entries()) {
      const step = apply(advance(game, time).game, command);
      if (!step) return undefined;
      game = step.game;
      if ((index + 1) % CHECKPOINT_EVERY === 0) checkpoints.push({ game, played: index + 1 });
      yield;
    }
    const { stoppedAt } = replay;
    // Left alone, pieces pile up in the middle, so every game ends.
    const result = advance(game, stoppedAt ?? Number.POSITIVE_INFINITY).game;
    const isSound = stoppedAt === undefined || (result.time === stoppedAt && !result.over);
    return isSound ? new Timeline(replay, checkpoints, result) : undefined;
  }

  static read(text: string): Timeline | CodeFault {
    const replay = decode(text);
    return typeof replay === 'string' ? replay : (Timeline.of(replay) ?? 'altered');
  }

  /** The replay of one of the player's games, if its log leads to its result. An unfinished one stops where it was left. */
  static ofFinished(finished: Finished): Timeline | undefined {
    return atOnce(Timeline.provingFinished(finished));
  }

  /** The same, yielding at each command. */
  static *provingFinished({ game, log }: Finished): Generator<void, Timeline | undefined> {
    if (log?.rules !== RULES_VERSION) return undefined;
    const replay = { pace: game.pace, seed: log.seed, entries: entriesOf(log) };
    const timeline = yield* Timeline.proving(game.over ? replay : { ...replay, stoppedAt: game.time });
    return timeline?.result.score === game.score && timeline.result.time === game.time ? timeline : undefined;
  }

  seek(time: number): Playhead {
    const from = this.checkpoints.findLast(({ game }) => game.time <= time) ?? (this.checkpoints[0] as Playhead);
    return this.play(from, time).playhead;
  }

  isEnd({ game, played }: Playhead): boolean {
    return game.time >= this.result.time && played === this.replay.entries.length;
  }

  /** Plays up to a time or, with `stopsAtClear`, only as far as the first clear on the way. */
  play(from: Playhead, time: number, stopsAtClear = false): { playhead: Playhead; events: GameEvent[] } {
    const until = Math.min(time, this.result.time);
    const events: GameEvent[] = [];
    let { game, played } = from;
    while (!stopsAtClear || game.lines === from.game.lines) {
      const entry = this.replay.entries[played];
      const isCommandDue = entry && entry.time <= Math.min(game.time, until);
      if (!isCommandDue && (game.over || game.time >= until)) break;
      const step = isCommandDue
        ? apply(game, entry.command)
        : advance(game, Math.min(until, this.nextChange({ game, played })));
      if (isCommandDue) played++;
      game = step?.game ?? game;
      events.push(...(step?.events ?? []));
    }
    return { playhead: { game, played }, events };
  }

  /** The time of whatever happens next. */
  nextChange({ game, played }: Playhead): number {
    return Math.min(game.deadline, this.replay.entries[played]?.time ?? this.result.time);
  }
}
