import type { Signal } from '@preact/signals-core';
import { type Action, actionOf, STANDARD } from '../model/bindings.ts';
import { now } from '../service/clock.ts';
import { Emitter, watch } from '../service/emitter.ts';
import type { GameService } from '../service/game-service.ts';
import type { Preferences } from '../service/preferences.ts';
import type { Controls } from './controls.ts';
import { layoutOf, menuStepOf, padBindings } from './pad-layout.ts';
import { PadReader } from './pad-reader.ts';
import { Repeater } from './repeater.ts';
import type { MenuStep, Screens } from './screen.ts';
import type { StrayPresses } from './stray-presses.ts';

const MENU_DELAY_MS = 380;
const MENU_INTERVAL_MS = 110;
/** Steam Input and DS4Windows list one controller twice, and the two listings can be a few frames apart. */
const DUPLICATE_MS = 120;
/** A direction that the thumb may have pressed by accident never does these. */
const IRREVERSIBLE: readonly Action[] = ['hardDrop', 'restart'];

interface GamepadOptions {
  readonly service: GameService;
  readonly preferences: Preferences;
  readonly controls: Controls;
  readonly screens: Screens;
  readonly strayPresses: StrayPresses;
  readonly padLayout: Signal<string | undefined>;
}

/** The list has gaps, is missing on insecure pages, and throws where a policy forbids it. */
function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? pad : []));
  } catch {
    return [];
  }
}

/** Polls pads, only while one is connected and the page is visible. Subscribers hear every press. */
export class Gamepads extends Emitter<void> {
  private readonly readers = new Map<number, PadReader>();
  private readonly menuRepeater = new Repeater();
  private menuSource = '';
  private frame = 0;
  private lastPress: { readonly index: number; readonly time: number } | undefined;

  constructor(private readonly options: GamepadOptions) {
    super();
  }

  listen(): void {
    const poll = (): void => this.poll();
    addEventListener('gamepadconnected', poll);
    addEventListener('gamepaddisconnected', poll);
    document.addEventListener('visibilitychange', poll);
    // A held direction must not go on repeating in the next screen's menu.
    watch(
      () => this.options.screens.top,
      () => this.menuRepeater.stop(),
    );
    poll();
  }

  private poll(): void {
    cancelAnimationFrame(this.frame);
    const pads = document.visibilityState === 'hidden' ? [] : connectedPads();
    if (pads.length > 0) this.frame = requestAnimationFrame(() => this.poll());

    for (const [index, reader] of this.readers) {
      if (pads.some((pad) => pad.index === index)) continue;
      for (const control of reader.held) this.release(`pad ${index} ${control}`);
      this.readers.delete(index);
      this.options.padLayout.value = pads[0] && layoutOf(pads[0]);
      this.options.service.interrupt();
    }
    // If a controller is listed twice, its standard listing is read first.
    const rank = ({ mapping }: Gamepad): number => Number(mapping !== STANDARD);
    for (const pad of pads.sort((one, other) => rank(one) - rank(other))) this.read(pad);
  }

  private read(pad: Gamepad): void {
    const deadZone = this.options.preferences.value.deadZone / 100;
    const reader = this.readers.get(pad.index);
    if (!reader) {
      this.readers.set(pad.index, new PadReader(pad, deadZone));
      if (this.readers.size === 1 || pad.mapping === STANDARD) this.options.padLayout.value = layoutOf(pad);
      return;
    }
    const { pressed, released, brushed } = reader.read(pad, deadZone);
    for (const control of released) this.release(`pad ${pad.index} ${control}`);
    for (const control of pressed) {
      if (this.isDuplicate(pad, control)) continue;
      this.lastPress = { index: pad.index, time: now() };
      this.press(`pad ${pad.index} ${control}`, layoutOf(pad), control, brushed.includes(control));
    }
  }

  /** Whether another pad has just reported a press, or still holds this one: a stick's second listing may engage much later. */
  private isDuplicate({ index }: Gamepad, control: string): boolean {
    const last = this.lastPress;
    if (!last || last.index === index) return false;
    return now() - last.time < DUPLICATE_MS || !!this.readers.get(last.index)?.held.includes(control);
  }

  private press(source: string, layout: string, control: string, isBrushed: boolean): void {
    const { preferences, controls, screens, service, strayPresses } = this.options;
    const screen = screens.top;
    const bound = actionOf(padBindings(preferences.value, layout), control);
    // On the result there is nothing to pause, so Start begins a game.
    const action = bound === 'pause' && service.phase === 'ended' ? 'restart' : bound;
    const isSlip = isBrushed && !!action && IRREVERSIBLE.includes(action);
    const step = menuStepOf(preferences.value, layout, control);
    this.options.padLayout.value = layout;
    this.emit();
    controls.holdDirection(source, action);
    if (strayPresses.isStray(action)) return;

    if (screen.pad) screen.pad(control);
    else if (step && screen.menu) this.navigate(source, step);
    else if (action && !isSlip && (action === 'mute' || screen.actions?.includes(action)))
      controls.press(source, action);
  }

  private navigate(source: string, step: MenuStep): void {
    const { screens } = this.options;
    this.menuRepeater.stop();
    screens.step(step);
    if (step === 'confirm' || step === 'back') return;
    this.menuSource = source;
    this.menuRepeater.start(MENU_DELAY_MS, MENU_INTERVAL_MS, () => screens.step(step));
  }

  private release(source: string): void {
    this.options.controls.release(source);
    if (source === this.menuSource) this.menuRepeater.stop();
  }
}
