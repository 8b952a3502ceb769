// All that loads on first use: dialogs, the replay viewer and the history behind them.
import { archiveFinished } from '../../storage/archive.ts';
import { store } from '../shared.ts';
import { BbSettings } from './bb-settings.ts';
import { BbStatistics } from './bb-statistics.ts';

export { showInstallHelp } from './install-help.ts';
export { openReplay, shareMatch, watchMatch } from './replays.ts';

export function updateHistory(): void {
  archiveFinished(store);
}

export function showSettings(): void {
  new BbSettings().show();
}

export function showStatistics(): void {
  updateHistory();
  new BbStatistics().show();
}
