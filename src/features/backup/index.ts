import { onLeave, onReturn } from '../../platform/lifecycle.ts';
import { persistAfterFirstGame } from '../../platform/persistence.ts';
import { forgetAll, recall, remember } from '../../platform/tab-memory.ts';
import type { Backups } from '../../service/backups.ts';
import type { MirrorSync } from '../../service/mirror-sync.ts';
import { provide, type Services } from '../../ui/contexts.ts';
import { countOf } from '../../ui/text.ts';
import { backupsContext } from './context.ts';

/** Starts the mirror, and provides the service that exports, imports and erases the player's data. */
export function startBackups({ service, screens, notices }: Services, mirror: MirrorSync, backups: Backups): void {
  provide(backupsContext, backups);

  mirror.subscribe((event) => {
    if (event.type === 'erased') return reloadAfterErase();
    // A new game may have replaced a recovered one that had ended.
    if (screens.opened.length > 0 || document.visibilityState === 'hidden') service.pause();
    const points = event.waiting && countOf(event.waiting.game.score, 'ponto');
    if (points) notices.show(`Partida de ${points} recuperada. Volte a ela pela pausa.`);
  });
  if (recall('erased')) notices.show('Seus dados foram apagados.');
  remember('erased', undefined);

  void mirror.sync();
  onLeave(() => void mirror.sync());
  onReturn(() => void mirror.sync());
  // Other tabs mirror their own writes. A removal may be a loss or an erase, or may have made room.
  addEventListener('storage', ({ newValue }) => newValue === null && mirror.syncSoon());
  persistAfterFirstGame(service);
}

function reloadAfterErase(): void {
  forgetAll();
  remember('erased', 'true');
  location.reload();
}
