import { batch, signal } from '@preact/signals-core';
import type { Controls } from '../input/controls.ts';
import type { MenuStep, Screen, Screens } from '../input/screen.ts';
import { ACTIONS } from '../model/bindings.ts';
import type { Phase } from '../service/events.ts';
import type { GameService } from '../service/game-service.ts';
import { navigateMenu } from '../ui/menu-navigation.ts';

/** The elements that hold the focus while no screen is open. They are null until the first render. */
export interface GameView {
  readonly board: HTMLElement | null;
  readonly overlay: HTMLElement | null;
}

/** The bottom of the stack: one screen for each phase of the game. */
function gameScreens(view: GameView, controls: Controls): Record<Phase, Screen> {
  const back = (): void => void controls.tap('pause');
  const overlay = (name: string): Screen => ({
    name,
    get menu(): HTMLElement | undefined {
      return view.overlay ?? undefined;
    },
    actions: ['pause', 'restart', 'mute'],
    arrowsMove: true,
    focus: () => view.overlay?.focus(),
    back,
  });
  return {
    playing: { name: 'play', actions: ACTIONS, focus: () => view.board?.focus({ preventScroll: true }), back },
    paused: overlay('pause'),
    ended: overlay('result'),
    // Never on top: the viewer's own screen is over it.
    watching: { name: 'playback' },
  };
}

function focusedElement(): HTMLElement | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element as HTMLElement | null;
}

/** Decides which screen gets keys, gamepad presses, Back and the focus. */
export class ScreenStack implements Screens {
  private readonly stack = signal<readonly Screen[]>([]);
  private readonly gameScreens: Record<Phase, Screen>;
  /** What had the focus when each screen opened. */
  private readonly openers = new WeakMap<Screen, HTMLElement | null>();

  constructor(
    private readonly service: GameService,
    controls: Controls,
    view: GameView,
  ) {
    this.gameScreens = gameScreens(view, controls);
    // Left on "Reiniciar", the focus would let a stray Enter restart again.
    let before = service.phase;
    service.subscribe(({ replaced }) => {
      const { phase } = service;
      if (phase === 'playing' && (before !== phase || replaced)) this.top.focus?.();
      before = phase;
    });
  }

  get opened(): readonly Screen[] {
    return this.stack.value;
  }

  get top(): Screen {
    return this.opened.at(-1) ?? this.gameScreens[this.service.phase];
  }

  open(screen: Screen): void {
    this.service.pause();
    for (const other of this.opened) if (other.name === screen.name) this.close(other);
    this.openers.set(screen, focusedElement());
    this.stack.value = [...this.opened, screen];
    screen.focus?.();
  }

  close(screen: Screen): void {
    if (!this.opened.includes(screen)) return;
    const wasTop = screen === this.top;
    batch(() => {
      this.stack.value = this.opened.filter((other) => other !== screen);
      screen.closed?.();
    });
    if (!wasTop) return;

    const opener = this.openers.get(screen);
    opener?.focus({ preventScroll: true });
    if (opener === document.body || focusedElement() !== opener || !this.top.menu) this.top.focus?.();
  }

  closeAll(): void {
    // From the bottom, so that none comes back into view on the way.
    for (const screen of this.opened) this.close(screen);
  }

  restoreFocus(): void {
    if (document.activeElement === document.body) this.top.focus?.();
  }

  step(step: MenuStep, isKey = false): void {
    const { top } = this;
    if (step !== 'back') {
      if (top.menu) navigateMenu(top.menu, step, isKey);
    } else if (top.back) top.back();
    else this.close(top);
  }

  isAside(screen: Screen): boolean {
    return this.opened.slice(this.opened.indexOf(screen) + 1).some(({ showsBoard }) => showsBoard);
  }
}
