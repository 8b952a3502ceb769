import { isIos } from '../../platform/install.ts';
import { canShareFiles, saveFile, shareFile } from '../../platform/share.ts';
import type { Backups } from '../../service/backups.ts';
import { exportText } from './words.ts';

/** Hands the player a backup to keep, and gives the message that says where it went. */
export async function exportBackup(backups: Backups, handOver = saveFile): Promise<string> {
  // Swedish dates read year-month-day, so backups sort by name. Chrome on Android shares no `.json`.
  const name = `blocos-de-bolso-${new Date().toLocaleDateString('sv')}.txt`;
  const parts = await backups.export().catch(() => undefined);
  if (!parts) return 'Não foi possível ler as partidas guardadas, e o backup ficaria incompleto. Tente de novo.';
  return exportText(await handOver(new File(parts, name, { type: 'text/plain' })), name);
}

/** On iOS, exporting already opens the share sheet. */
export function canSendBackup(): boolean {
  return canShareFiles() && !isIos();
}

export function sendBackup(backups: Backups): Promise<string> {
  return exportBackup(backups, shareFile);
}
