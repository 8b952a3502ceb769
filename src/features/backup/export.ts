import { saveFile } from '../../platform/share.ts';
import type { Backups } from '../../service/backups.ts';
import { exportText } from './words.ts';

/** Hands the player a backup, and gives the message that says where it went. */
export async function exportBackup(backups: Backups): Promise<string> {
  // Swedish dates read year-month-day, so backups sort by name. Chrome on Android shares no `.json`.
  const name = `blocos-de-bolso-${new Date().toLocaleDateString('sv')}.txt`;
  return exportText(await saveFile(new File([backups.export()], name, { type: 'text/plain' })), name);
}
