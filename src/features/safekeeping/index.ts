import { onLeave } from '../../platform/lifecycle.ts';
import { persistAfterFirstGame } from '../../platform/persistence.ts';
import { MirrorSync } from '../../service/mirror-sync.ts';
import { indexedDatabase } from '../../storage/mirror/database.ts';
import type { Services } from '../../ui/contexts.ts';
import { countOf } from '../../ui/text.ts';

/** Retries failed writes, keeps the second copy, and takes back what a browser's death has cost. */
export async function startSafekeeping(app: Services): Promise<void> {
  const { service, screens } = app;
  const mirror = new MirrorSync(app, indexedDatabase());
  onLeave(() => void mirror.save());
  // A tab of the first release keeps no copy of what it writes, and any tab may have made room.
  addEventListener('storage', () => mirror.saveSoon());
  persistAfterFirstGame(service);

  const shelved = await mirror.recover();
  // A new game may have taken the place of one that had ended.
  if (screens.opened.length > 0 || document.visibilityState === 'hidden') service.pause();
  if (shelved)
    app.notices.show(`Partida de ${countOf(shelved.game.score, 'ponto')} recuperada. Volte a ela pela pausa.`);
}
