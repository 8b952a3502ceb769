import { onLeave, onReturn } from '../../platform/lifecycle.ts';
import { persistAfterFirstGame } from '../../platform/persistence.ts';
import { forgetAll, recall, remember } from '../../platform/tab-memory.ts';
import type { Archive } from '../../service/archive.ts';
import type { Services } from '../../ui/contexts.ts';
import { countOf } from '../../ui/text.ts';
import { reportStorageProblems } from './storage-notices.ts';

/** Reads the database, and from then on syncs whenever the page or another tab may have changed something. */
export async function followArchive({ service, screens, loader, notices }: Services, archive: Archive): Promise<void> {
  archive.isErased.subscribe((isErased) => isErased && reloadAfterErase());
  if (recall('erased')) notices.show('Seus dados foram apagados.');
  remember('erased', undefined);

  onLeave(() => archive.sync());
  addEventListener('pagehide', ({ persisted }) => persisted && archive.release());
  onReturn(() => archive.reload());
  addEventListener('storage', () => archive.reload());
  persistAfterFirstGame(service);

  const [known, launchedAt] = [[service.current, ...service.waiting].map(({ id }) => id), Date.now()];
  const wasAwaited = loader.isAwaited;
  void archive.restored.then(() => {
    // A new game may have replaced a recovered one that had ended.
    const isCovered = screens.opened.length > 0 || document.hidden || (wasAwaited && !loader.isLoaded);
    if (isCovered && !known.includes(service.current.id)) service.pause();
    const recovered = service.waiting.find(({ id, savedAt }) => !known.includes(id) && savedAt < launchedAt);
    if (recovered)
      notices.show(`Partida de ${countOf(recovered.game.score, 'ponto')} recuperada. Volte a ela pela pausa.`);
  });
  await archive.load();
  reportStorageProblems(archive, notices);
}

function reloadAfterErase(): void {
  forgetAll();
  remember('erased', 'true');
  location.reload();
}
