import type { BbBoard } from './components/bb-board.ts';
import { BbNotice } from './components/bb-notice.ts';
import { loadMenus } from './components/open-menu.ts';
import { notify, update } from './components/shared.ts';
import { tellOfStorageProblems } from './components/storage-notices.ts';
import { registerWorker } from './platform/updates.ts';

/** Wires up all that the first piece does not need. */
export function startExtras(main: HTMLElement, _board: BbBoard): void {
  main.append(new BbNotice());
  tellOfStorageProblems();

  if (import.meta.env.MODE === 'production') {
    void registerWorker({
      onOfflineReady: () => notify('Pronto para jogar sem internet.'),
      onUpdate: (accept) => {
        // Once any tab accepts, this version's files leave the cache; so this tab takes the last of them now.
        void loadMenus();
        update.set(accept);
      },
    });
  }
}
