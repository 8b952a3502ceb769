import type { Board } from '../../engine/board.ts';
import { now } from '../../service/clock.ts';
import type { GameService } from '../../service/game-service.ts';
import type { Moment } from '../../service/moments.ts';
import type { Value } from '../../service/observable.ts';
import { type Area, around } from '../area.ts';
import type { Decoration } from '../board-painter.ts';
import { afterglow } from './afterglow.ts';
import { breakRows, settle } from './clear.ts';
import { impact, trail } from './drop.ts';
import type { Effect } from './effect.ts';
import { type Frame, paintLayers } from './layers.ts';
import { LockCue } from './lock-cue.ts';

interface Playing {
  readonly effect: Effect;
  readonly start: number;
}

function isUnfinished({ effect, start }: Playing): boolean {
  return now() - start < effect.durationMs;
}

function effectsOf({ locked, hardDropped, cleared }: Moment, board: Board): Effect[] {
  if (!locked) return [];
  const distance = hardDropped ? hardDropped.to.row - hardDropped.from.row : 0;
  const streaks = distance > 0 ? [trail(locked.piece, distance)] : [];
  if (!cleared) return hardDropped ? [...streaks, impact(locked.piece, distance, board)] : [];
  return [...streaks, afterglow(cleared.rows), breakRows(cleared.rows, locked.piece), settle(cleared.rows, board)];
}

function decorationOf(playing: readonly Playing[], halo: Effect | undefined): Decoration {
  function frames(): Frame[] {
    const moment = now();
    const aged = playing.map(({ effect, start }) => ({ effect, age: moment - start }));
    const unfinished = aged.filter(({ effect, age }) => age < effect.durationMs);
    return halo ? [...unfinished, { effect: halo, age: 0 }] : unfinished;
  }
  return {
    get animating(): boolean {
      return playing.some(isUnfinished);
    },
    get area(): Area | undefined {
      const areas = frames().map(({ effect }) => effect.area);
      return areas[0] && areas.reduce(around);
    },
    paint: (stage, board, within) => paintLayers(stage, board, within, frames()),
  };
}

/** Turns the game's events into the board's decoration. It only listens, so it cannot delay or change a game. */
export class BoardEffects {
  private playing: readonly Playing[] = [];
  private published: readonly unknown[] = [undefined];
  private readonly lockCue: LockCue;

  constructor(
    private readonly service: GameService,
    private readonly reducedMotion: Value<boolean>,
    private readonly decoration: Value<Decoration | undefined>,
  ) {
    this.lockCue = new LockCue(service, () => this.publish());
  }

  start(): void {
    this.service.subscribe((moment) => this.follow(moment));
    this.reducedMotion.subscribe(() => this.follow({}));
    this.follow({});
  }

  private follow(moment: Moment): void {
    const enabled = this.service.running && !this.reducedMotion.value;
    // A bend is of the stack that it began on, which a lock has just changed.
    const goesOn = (playing: Playing): boolean =>
      isUnfinished(playing) && !moment.replaced && !(moment.locked && playing.effect.bend);
    const started = effectsOf(moment, this.service.game.board).map((effect) => ({ effect, start: now() }));
    this.playing = enabled ? [...this.playing.filter(goesOn), ...started] : [];
    this.lockCue.follow(enabled);
    this.publish();
  }

  private publish(): void {
    const { playing } = this;
    const { halo } = this.lockCue;
    const look = [halo, ...playing];
    // A replay may report every frame, and each new decoration costs a painting.
    if (look.length === this.published.length && look.every((part, index) => part === this.published[index])) return;
    this.published = look;
    this.decoration.set(halo || playing.length > 0 ? decorationOf(playing, halo) : undefined);
  }
}
