import type { App } from '../ui/app.ts';
import { BbBoard } from './bb-board.ts';
import { BbOverlay } from './bb-overlay.ts';
import { BbPreview } from './bb-preview.ts';
import { BbSidebar } from './bb-sidebar.ts';
import { BbTouchpad } from './bb-touchpad.ts';

/** The preview comes after the sidebar, which holds it. */
const ELEMENTS = {
  'bb-board': BbBoard,
  'bb-sidebar': BbSidebar,
  'bb-preview': BbPreview,
  'bb-touchpad': BbTouchpad,
  'bb-overlay': BbOverlay,
};

export function defineShell(): void {
  for (const [name, type] of Object.entries(ELEMENTS)) if (!customElements.get(name)) customElements.define(name, type);
}

/** Turns the page's markup into live elements. */
export function takeOverShell(app: App): void {
  defineShell();
  for (const name of Object.keys(ELEMENTS)) app.main.querySelector<BbBoard>(name)?.connect(app);
}
