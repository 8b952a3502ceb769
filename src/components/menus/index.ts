// All that loads on first use: dialogs, the replay viewer and the history behind them.
import { archiveFinished, restoreRecords } from '../../storage/archive.ts';
import { service, store } from '../shared.ts';
import { BbSettings } from './bb-settings.ts';
import { BbStatistics } from './bb-statistics.ts';

export { showInstallHelp } from './install-help.ts';
export { openReplay, shareMatch, watchMatch } from './replays.ts';

export function updateHistory(): void {
  archiveFinished(store);
  restoreRecords(store);
  service.refresh();
}

export function showSettings(): void {
  new BbSettings().show();
}

export function showStatistics(): void {
  updateHistory();
  new BbStatistics().show();
}
