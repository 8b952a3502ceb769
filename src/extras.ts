import { startSound } from './audio/sound.ts';
import { newAnnouncer } from './components/announcer.ts';
import type { BbBoard } from './components/bb-board.ts';
import { BbGestureHint, dismissGestureHint } from './components/bb-gesture-hint.ts';
import { BbNotice } from './components/bb-notice.ts';
import { keepBoardInView } from './components/keep-in-view.ts';
import { followKeysInHelp } from './components/key-help.ts';
import { loadThemes, startLooks } from './components/looks/index.ts';
import { loadMenus, openMenu } from './components/open-menu.ts';
import { listenToOverlayKeys } from './components/overlay-keys.ts';
import { gamepads, showFocusForPads } from './components/pads.ts';
import { controls, notify, preferences, service, storageProblems, store, update } from './components/shared.ts';
import { tellOfStorageProblems } from './components/storage-notices.ts';
import { listenToGestures } from './input/board-gestures.ts';
import { ignoreClicksThatFallThrough } from './input/double-click.ts';
import { pauseOnBack } from './platform/back.ts';
import { onReplayLink } from './platform/incoming-links.ts';
import { persistAfterFirstGame } from './platform/persistence.ts';
import { registerWorker } from './platform/updates.ts';
import { vibrateOnEvents } from './platform/vibration.ts';
import { keepScreenAwake } from './platform/wake-lock.ts';
import { FINISHED } from './storage/match.ts';

/** Wires up all that the first piece does not need. */
export function startExtras(main: HTMLElement, board: BbBoard): void {
  main.append(new BbNotice(), newAnnouncer());
  tellOfStorageProblems();
  startLooks(board);
  startControls(main, board);
  startHistory();
  startSound(service, preferences, controls);

  if (import.meta.env.MODE === 'production') {
    void registerWorker({
      isBusy: () => service.running,
      onOfflineReady: () => notify('Pronto para jogar sem internet.'),
      onUpdate: (accept) => {
        // Once any tab accepts, this version's files leave the cache; so this tab takes the last of them now.
        void Promise.allSettled([loadMenus(), loadThemes()]);
        update.set(accept);
      },
    });
  }
}

function startControls(main: HTMLElement, board: BbBoard): void {
  // With no buttons, the room that they leave beside the board takes gestures too.
  const startsOn = (target: EventTarget | null): boolean =>
    target === board || (target === main && preferences.value.touch === 'gestures');
  listenToGestures({ service, preferences, controls, grid: board.canvas, startsOn, onUse: dismissGestureHint });
  board.append(new BbGestureHint());
  gamepads.listen();
  showFocusForPads();
  listenToOverlayKeys();
  ignoreClicksThatFallThrough();
  keepBoardInView();
  followKeysInHelp(main.querySelector('bb-sidebar') as HTMLElement);
  pauseOnBack(service);
  keepScreenAwake(service);
  vibrateOnEvents(service, preferences);
}

function startHistory(): void {
  // If the menus cannot load, finished games wait in storage for the next start.
  const archive = (): void =>
    void loadMenus().then(
      (menus) => menus.updateHistory(),
      () => undefined,
    );
  if (store.ids(FINISHED).length > 0 || storageProblems.value.length > 0) archive();
  service.subscribe(({ type }) => type === 'finished' && archive());
  persistAfterFirstGame(service);
  onReplayLink((link) => openMenu((menus) => menus.openReplay(link, 'link')));
}
