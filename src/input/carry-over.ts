import { watch } from '../service/emitter.ts';
import type { GameService } from '../service/game-service.ts';
import { buttonOf } from './flat-tree.ts';
import type { Screen, Screens } from './screen.ts';

/** From lifting to landing again. */
const DOUBLE_TAP_MS = 350;
/** The same, for a thumb that is still playing a game that has ended. */
const STILL_PLAYING_MS = 500;
const SAME_SPOT_PX = { mouse: 6, finger: 32 };

interface Options {
  readonly screens: Screens;
  readonly service: GameService;
}

/** What a pointer was aimed at. */
interface Aim {
  readonly screen: Screen;
  readonly gameId: string;
  readonly wasPlaying: boolean;
  readonly button: Element | undefined;
}

interface Press {
  readonly x: number;
  readonly y: number;
  /** An ignored press keeps the aim of the one before it. */
  readonly aim: Aim;
  readonly isIgnored: boolean;
  liftedAt?: number;
}

/** Listens before anything else on the page does. */
function capture<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void {
  addEventListener(type, listener, { capture: true, passive: false });
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Keeps a press that was meant for one screen from acting on the next. Gamepads need none of this: their buttons act
 * only as they go down.
 */
export function ignoreCarriedOverPresses(options: Options): void {
  ignoreStalePointers(options);
  ignoreHeldKeys(options.screens);
}

/**
 * A pointer is ignored if what it was aimed at has changed: while it was down, or by the first half of a double tap.
 * Times are the events' own, because a busy phone delivers the second tap late.
 */
function ignoreStalePointers({ screens, service }: Options): void {
  let last: Press | undefined;

  function aimOf(event: Event): Aim {
    const wasPlaying = service.phase === 'playing';
    return { screen: screens.top, gameId: service.current.id, wasPlaying, button: buttonOf(event) };
  }

  function isShowing({ screen, gameId }: Aim): boolean {
    return screen === screens.top && gameId === service.current.id;
  }

  function hasChanged(aim: Aim): boolean {
    return !isShowing(aim) || aim.button?.isConnected === false;
  }

  function repeats(press: Press, { clientX, clientY, pointerType, timeStamp }: PointerEvent): boolean {
    const reach = SAME_SPOT_PX[pointerType === 'mouse' ? 'mouse' : 'finger'];
    if (press.liftedAt === undefined || Math.hypot(clientX - press.x, clientY - press.y) > reach) return false;
    const gap = timeStamp - press.liftedAt;
    // Taps meant for a piece are all ignored, however many. Elsewhere a third tap is taken as meant.
    if (press.aim.wasPlaying && service.phase === 'ended') return gap < STILL_PLAYING_MS;
    return gap <= DOUBLE_TAP_MS && !press.isIgnored && hasChanged(press.aim);
  }

  capture('pointerdown', (event) => {
    const staleAim = last && repeats(last, event) ? last.aim : undefined;
    last = { x: event.clientX, y: event.clientY, aim: staleAim ?? aimOf(event), isIgnored: !!staleAim };
    if (staleAim) ignore(event);
  });
  capture('pointerup', ({ timeStamp }) => {
    if (last) last.liftedAt = timeStamp;
  });
  // A slider acts on these, even if its `pointerdown` was cancelled.
  for (const type of ['mousedown', 'touchstart'] as const) capture(type, (event) => last?.isIgnored && ignore(event));
  capture('click', (event) => {
    // A click from a key, a gamepad or a screen reader has a `detail` of zero.
    if (event.detail > 0 && last && (last.isIgnored || hasChanged(last.aim))) ignore(event);
  });

  // After a key, or once something else has brought the first screen back, the next tap is a new one.
  capture('keydown', () => {
    last = undefined;
  });
  watch(
    () => screens.top,
    () => {
      if (last?.liftedAt !== undefined && isShowing(last.aim)) last = undefined;
    },
  );
}

/** A key that is held from one screen into the next does not repeat there. */
function ignoreHeldKeys(screens: Screens): void {
  const pressedOn = new Map<string, Screen>();
  capture('keydown', (event) => {
    if (!event.repeat) pressedOn.set(event.code, screens.top);
    else if (pressedOn.get(event.code) !== screens.top) ignore(event);
  });
  // Some browsers press the focused button when Space comes up, wherever it went down.
  capture('keyup', (event) => pressedOn.get(event.code) !== screens.top && event.preventDefault());
}
