import type { App } from '../../ui/app.ts';
import { BbBackup } from './bb-backup.ts';

/** Its part of "Ajustes". */
export function settingsSection(app: App): unknown {
  return new BbBackup(app);
}
