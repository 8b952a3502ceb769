import { boardView, FIRST_BOARD } from './bb-board.ts';
import { FIRST_OVERLAY, overlayView } from './bb-overlay.ts';
import { FIRST_SIDEBAR, sidebarView } from './bb-sidebar.ts';
import { FIRST_TOUCHPAD, touchpadView } from './bb-touchpad.ts';

/** What the build puts inside each of the page's elements. `render` turns a Lit template into HTML. */
export function prerenderShell(render: (template: unknown) => string): Record<string, string> {
  // Inert until the stand-in needs one.
  const overlay = (phase: 'paused' | 'ended'): string =>
    `<template data-phase="${phase}">${render(overlayView({ ...FIRST_OVERLAY, phase })).replace(/<!--.*?-->/g, '')}</template>`;
  return {
    'bb-board': render(boardView(FIRST_BOARD)),
    'bb-sidebar': render(sidebarView(FIRST_SIDEBAR)),
    'bb-touchpad': render(touchpadView(FIRST_TOUCHPAD)),
    'bb-overlay': overlay('paused') + overlay('ended'),
  };
}
