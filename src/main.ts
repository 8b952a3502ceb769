import './components/bb-board.ts';
import './components/bb-overlay.ts';
import './components/bb-sidebar.ts';
import './components/bb-touchpad.ts';
import './components/styles/page.css';
import type { BbBoard } from './components/bb-board.ts';
import { reflectOnPage } from './components/page.ts';
import { controls, isDialogOpen, preferences, service, update } from './components/shared.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { afterFirstPaint, followLifecycle } from './platform/lifecycle.ts';

const main = document.querySelector('main') as HTMLElement;
const board = document.querySelector('bb-board') as BbBoard;

reflectOnPage(main, board);
listenToKeyboard(window, { service, preferences, controls, isDialogOpen });
addEventListener('pointerdown', () => controls.guard.notePress());
followLifecycle(service, preferences);

// A game can be played, and saved, with what is above. All else waits until the first piece is on screen.
afterFirstPaint(() =>
  import('./extras.ts').then(
    ({ startExtras }) => startExtras(main, board),
    // The signal dropped on a first visit. The game goes on, and "Atualizar" tries again.
    () => update.set(() => location.reload()),
  ),
);
