import type { Action } from '../model/bindings.ts';

export type MenuStep = 'up' | 'down' | 'left' | 'right' | 'confirm' | 'back';

/** A dialog, the viewer or a phase of the game. The top one gets the keys, the gamepad, Back and the focus. */
export interface Screen {
  /** Opening a screen closes any other of the same name. */
  readonly name: string;
  /** Holds the controls that a pad moves through. Play itself has none: there every press is an action. */
  readonly menu?: HTMLElement | undefined;
  /** The game's actions that work here. */
  readonly actions?: readonly Action[];
  /** Nothing outside its menu can be reached. */
  readonly modal?: boolean;
  /** It needs the board in view, so the screens below are hidden until it closes. */
  readonly showsBoard?: boolean;
  /** The arrow keys move through its menu. Otherwise the browser gets them, for sliders and fields. */
  readonly arrowsMove?: boolean;

  /** Puts the focus where it starts. */
  focus?(): void;
  /** Esc, Back, or B on a pad. By default the screen closes. */
  back?(): void;
  /** Sees each key first, and takes it by preventing its default. */
  key?(event: KeyboardEvent): void;
  /** Takes every press of a pad. */
  pad?(control: string): void;
  /** Called when it has left the stack. */
  closed?(): void;
}

/** The stack of screens. At its bottom is the game itself: in play, paused or ended. Its state is in signals. */
export interface Screens {
  readonly top: Screen;
  /** Those opened over the game, the topmost last. */
  readonly opened: readonly Screen[];

  /** Pauses the game. */
  open(screen: Screen): void;
  /** The screen below gets its focus back as it was. */
  close(screen: Screen): void;
  closeAll(): void;
  /** Gives the top screen the focus, if the control that had it has been removed. */
  restoreFocus(): void;
  /** Moves through the top screen's menu, presses in it, or goes back. */
  step(step: MenuStep, isKey?: boolean): void;
  /** Whether it is hidden by a screen above it that shows the board. */
  isAside(screen: Screen): boolean;
}
