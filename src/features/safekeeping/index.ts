import { onLeave } from '../../platform/lifecycle.ts';
import { persistAfterFirstGame } from '../../platform/persistence.ts';
import { MirrorSync } from '../../service/mirror-sync.ts';
import { FINISHED } from '../../storage/match.ts';
import { indexedDatabase } from '../../storage/mirror/database.ts';
import type { App } from '../../ui/app.ts';
import { countOf } from '../../ui/text.ts';

/** Retries failed writes, keeps the second copy, takes back what a browser's death has cost, and archives games. */
export async function startSafekeeping(app: App): Promise<void> {
  const { service, screens } = app;
  const mirror = new MirrorSync(app, indexedDatabase());
  onLeave(() => void mirror.save());
  // A tab of the first release keeps no copy of what it writes, and any tab may have made room.
  addEventListener('storage', () => mirror.saveSoon());
  service.subscribe(({ finished }) => finished && archive(app));
  persistAfterFirstGame(service);

  // Not only after the recovery: some browsers never answer a request for a database.
  archiveLeftovers(app);
  const shelved = await mirror.recover();
  archiveLeftovers(app);
  // A new game may have taken the place of one that had ended.
  if (screens.opened.length > 0 || document.visibilityState === 'hidden') service.pause();
  if (shelved) app.notify(`Partida de ${countOf(shelved.game.score, 'ponto')} recuperada. Volte a ela pela pausa.`);
}

function archiveLeftovers(app: App): void {
  if (app.store.ids(FINISHED).length > 0 || app.storageProblems.value.length > 0) archive(app);
}

function archive(app: App): void {
  app.load('history').then(
    (history) => history.updateHistoryWhenIdle(app),
    // Finished games wait in storage for the next start.
    () => undefined,
  );
}
