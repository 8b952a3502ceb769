import { inIdleTime } from '../../service/slices.ts';
import { archiveFinished, replayCodeOf, restoreRecords } from '../../storage/archive.ts';
import { FINISHED } from '../../storage/match.ts';
import type { App } from '../../ui/app.ts';

/** Moves finished games into the history. */
export function updateHistory({ store, service }: App, codes?: ReadonlyMap<string, string>): void {
  archiveFinished(store, codes);
  restoreRecords(store);
  service.refresh();
}

/** The same without holding up a frame, which making a long game's replay would do just as its result comes in. */
export async function updateHistoryWhenIdle(app: App): Promise<void> {
  const codes = new Map<string, string>();
  for (const id of app.store.ids(FINISHED)) {
    const match = app.store.read(FINISHED, id);
    const code = match && (await inIdleTime(replayCodeOf(match)));
    if (code) codes.set(id, code);
  }
  updateHistory(app, codes);
}
