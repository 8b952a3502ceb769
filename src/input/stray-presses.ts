import { COMMANDS } from '../engine/types.ts';
import { type Action, actionOf } from '../model/bindings.ts';
import { now } from '../service/clock.ts';
import { watch } from '../service/emitter.ts';
import type { GameService } from '../service/game-service.ts';
import type { Preferences } from '../service/preferences.ts';
import { buttonOf } from './flat-tree.ts';
import { codeOf, isShortcut } from './keyboard.ts';
import type { Screen, Screens } from './screen.ts';

/** From lifting to landing again. */
const DOUBLE_TAP_MS = 350;
/** A player who has pressed nothing for this long has stopped playing. */
const STOPPED_MS = 500;
/** By now the result is in full view. */
const RESULT_SEEN_MS = 1500;
const SAME_SPOT_PX = { mouse: 6, finger: 32 };
/** Enough taps for the last few pieces. */
const KEPT_TAPS = 16;

/** What was on screen when a press began. */
interface Aim {
  readonly screen: Screen;
  readonly gameId: string;
  readonly button: Element | undefined;
  readonly label: string | undefined;
}

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly aim: Aim;
  readonly isStray: boolean;
  liftedAt?: number;
}

/** Listens before anything else on the page does. */
function capture<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void {
  addEventListener(type, listener, { capture: true, passive: false });
}

/** Only the gestures, which listen beside this, still hear of it: a stray finger may yet drag. */
function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** A button marked `data-cycles` is meant to be tapped on through its labels. */
function labelOf(button: Element | undefined): string | undefined {
  return button?.matches(':not([data-cycles])') ? button.textContent : undefined;
}

/**
 * A press counts only while what it was aimed at is on screen. One that carries on from an earlier press has that one's
 * aim: a held key, the second half of a double tap, or more play after the game has ended. No screen or button needs a
 * guard of its own. Times are the events' own, because a busy phone delivers them late.
 */
export class StrayPresses {
  private readonly keyAims = new Map<string, Aim | undefined>();
  private lastTap: Tap | undefined;
  private tapsInPlay: readonly Tap[] = [];
  /** When the game ended, and when it was last played at. */
  private lostGame: { readonly endedAt: number; playedAt: number } | undefined;

  constructor(
    private readonly service: GameService,
    private readonly preferences: Preferences,
    private readonly screens: Screens,
  ) {
    service.subscribe(({ finished, replaced }) => {
      if (replaced) this.lostGame = undefined;
      else if (finished) this.lostGame = { endedAt: now(), playedAt: now() };
    });
  }

  /** Call for each fresh press of a key or a pad's button, with what it does in play. */
  isStray(action: Action | undefined, time = now()): boolean {
    const steers = COMMANDS.some((command) => command === action);
    return action !== 'mute' && this.isStillPlaying(time, steers);
  }

  listen(): void {
    capture('keydown', (event) => this.keyDown(event));
    // Some browsers press the focused button when Space comes up, wherever it went down.
    capture('keyup', (event) => this.isGone(this.keyAims.get(event.code)) && event.preventDefault());
    capture('pointerdown', (event) => this.pointerDown(event));
    capture('pointerup', ({ timeStamp }) => {
      if (this.lastTap) this.lastTap.liftedAt = timeStamp;
    });
    capture('mousedown', (event) => this.lastTap?.isStray && ignore(event));
    // A slider acts on this even if its `pointerdown` was cancelled. Anywhere else it may begin a scroll.
    capture('touchstart', (event) => {
      if (this.lastTap?.isStray && event.composedPath()[0] instanceof HTMLInputElement) ignore(event);
    });
    capture('click', (event) => this.isStrayClick(event) && ignore(event));
    // Once something else has brought its screen back, the next tap is a new one.
    watch(
      () => this.screens.top,
      (top) => {
        if (this.lastTap?.liftedAt !== undefined && this.lastTap.aim.screen === top) this.lastTap = undefined;
      },
    );
  }

  private aimOf(event: Event): Aim {
    const button = buttonOf(event);
    return { screen: this.screens.top, gameId: this.service.current.id, button, label: labelOf(button) };
  }

  private isGone(aim: Aim | undefined): boolean {
    if (aim?.screen !== this.screens.top || aim.gameId !== this.service.current.id) return true;
    return aim.button?.isConnected === false || labelOf(aim.button) !== aim.label;
  }

  /** Until the result can be seen, any press is more play. After that only one that `steers` is, however long it goes on. */
  private isStillPlaying(time: number, steers: boolean): boolean {
    const { lostGame } = this;
    if (!lostGame || time - lostGame.playedAt >= STOPPED_MS) return false;
    if (!steers && time - lostGame.endedAt >= RESULT_SEEN_MS) return false;
    lostGame.playedAt = time;
    return true;
  }

  private keyDown(event: KeyboardEvent): void {
    this.lastTap = undefined;
    if (!event.repeat) {
      const action = actionOf(this.preferences.value.keys, codeOf(event));
      const isStray = !isShortcut(event) && event.key !== 'Tab' && this.isStray(action, event.timeStamp);
      this.keyAims.set(event.code, isStray ? undefined : this.aimOf(event));
    }
    if (this.isGone(this.keyAims.get(event.code))) ignore(event);
  }

  private pointerDown(event: PointerEvent): void {
    const { clientX: x, clientY: y, pointerType, timeStamp } = event;
    const reach = SAME_SPOT_PX[pointerType === 'mouse' ? 'mouse' : 'finger'];
    const isNear = (tap: Tap): boolean => Math.hypot(x - tap.x, y - tap.y) <= reach;
    const repeated = this.lastTap && isNear(this.lastTap) ? this.lastTap : undefined;
    // A thumb that insists is aiming, unless that is where it was playing.
    const steers = !repeated || this.tapsInPlay.some(isNear);
    const isSecondTap = repeated?.isStray === false && timeStamp - (repeated.liftedAt ?? 0) <= DOUBLE_TAP_MS;
    const isStray = this.isStillPlaying(timeStamp, steers) || (isSecondTap && this.isGone(repeated.aim));

    this.lastTap = { x, y, aim: this.aimOf(event), isStray };
    if (this.service.phase === 'playing') this.tapsInPlay = [...this.tapsInPlay, this.lastTap].slice(-KEPT_TAPS);
    if (isStray) ignore(event);
    else this.lostGame = undefined;
  }

  /** A click from a key, a gamepad or a screen reader has a `detail` of zero. */
  private isStrayClick({ detail, timeStamp }: MouseEvent): boolean {
    if (detail === 0) return this.isStillPlaying(timeStamp, false);
    return !!this.lastTap && (this.lastTap.isStray || this.isGone(this.lastTap.aim));
  }
}
