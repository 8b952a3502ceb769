import type { Command } from '../../engine/types.ts';
import { now } from '../../service/clock.ts';
import type { Unsubscribe } from '../../service/emitter.ts';
import type { GameService } from '../../service/game-service.ts';
import type { Controls } from '../controls.ts';
import { Gesture } from './gesture.ts';
import type { Sample } from './trail.ts';

/** About how long a player takes to see that one piece has locked and another has come. */
const REACTION_MS = 400;
/** How often a still finger is asked about a column that it holds back. */
const STILL_MS = 40;
/** A finger that keeps its place for this long has ended its stroke. */
const STROKE_END_MS = 80;
/** After this long, it is no longer dragging along with another finger. */
const ALONE_MS = 250;

/** What a tap does where the finger landed. */
export type Tap = 'turn' | 'turnBack' | 'nothing';

interface Finger {
  readonly gesture: Gesture;
  readonly landedAt: number;
  readonly tap: Tap;
  /** The piece that its stroke has steered. A stroke for the previous one is ignored until it ends. */
  steered?: 'current' | 'previous' | undefined;
  /** The piece that it last lowered, unless it has moved one sideways since. It lowers no other until it does. */
  lowered?: number | undefined;
  /** A flick before this time was meant for the previous piece. */
  dropsFrom: number;
  stillTimer?: ReturnType<typeof setTimeout>;
}

/** The fingers on the board. Each makes its own gesture; this decides which piece, if any, a gesture is for. */
export class Fingers {
  private readonly fingers = new Map<number, Finger>();
  /** The finger that last steered, and those that were down then, which only drag along with it. */
  private leader: { finger: Finger; followers: readonly Finger[] } | undefined;

  readonly stop: Unsubscribe;

  constructor(
    private readonly service: GameService,
    private readonly controls: Controls,
  ) {
    this.stop = service.subscribe(({ replaced, locked }) => {
      if (replaced || service.phase !== 'playing') this.fingers.clear();
      else if (locked) this.passToNextPiece();
    });
  }

  /** `step` is how far the finger goes for one column or row. */
  land(id: number, sample: Sample, step: number, tap: Tap = 'turn'): void {
    const gesture = new Gesture(sample, step, (command) => this.perform(id, command));
    this.fingers.set(id, { gesture, landedAt: now(), tap, dropsFrom: 0 });
  }

  move(id: number, sample: Sample): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    if (finger.steered === 'previous' && finger.gesture.stillMs(sample.time) >= STROKE_END_MS) {
      finger.steered = undefined;
      finger.gesture.restart();
    }
    finger.gesture.move(sample);
    this.settleWhenStill(id, finger, sample.time + STILL_MS);
  }

  lift(id: number, sample: Sample): void {
    this.fingers.get(id)?.gesture.end(sample);
    this.cancel(id);
  }

  cancel(id: number): void {
    if (this.leader?.finger === this.fingers.get(id)) this.leader = undefined;
    this.fingers.delete(id);
  }

  private settleWhenStill(id: number, finger: Finger, time: number): void {
    clearTimeout(finger.stillTimer);
    finger.stillTimer = setTimeout(() => {
      const isHeldBack = this.fingers.get(id) === finger && finger.gesture.settle(time);
      if (isHeldBack) this.settleWhenStill(id, finger, time + STILL_MS);
    }, STILL_MS);
  }

  /** A finger that has done nothing yet was waiting for the next piece. */
  private passToNextPiece(): void {
    this.leader = undefined;
    for (const finger of this.fingers.values()) {
      finger.dropsFrom = now() + REACTION_MS;
      finger.steered &&= 'previous';
    }
  }

  private perform(id: number, command: Command): boolean {
    this.service.catchUp();
    const finger = this.fingers.get(id);
    if (!finger || finger.steered === 'previous') return false;
    if (command === 'turn') return finger.tap !== 'nothing' && this.controls.tap(finger.tap);
    const { pieces } = this.service.game;
    if (command === 'left' || command === 'right') finger.lowered = undefined;
    else if ((finger.lowered ?? pieces) !== pieces) return false;
    if (command === 'hardDrop') return now() >= finger.dropsFrom && this.controls.tap(command);

    // A follower's steps count as made, so that it can carry on from here if the leader lifts.
    if (this.leader?.followers.includes(finger) && this.leader.finger.gesture.stillMs(now()) < ALONE_MS) return true;
    const followers = [...this.fingers.values()].filter((other) => other !== finger);
    this.leader = { finger, followers };
    const hadEffect = this.controls.tap(command);
    if (hadEffect && command === 'softDrop') finger.lowered = pieces;
    else if (hadEffect) finger.dropsFrom = 0;
    if (hadEffect || now() - finger.landedAt > REACTION_MS) {
      for (const each of [finger, ...followers]) each.steered ??= 'current';
    }
    return hadEffect;
  }
}
