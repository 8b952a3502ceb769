import { archiveFinished, restoreRecords } from '../../storage/archive.ts';
import type { App } from '../../ui/app.ts';

/** Moves finished games into the history. */
export function updateHistory({ store, service }: App): void {
  archiveFinished(store);
  restoreRecords(store);
  service.refresh();
}
