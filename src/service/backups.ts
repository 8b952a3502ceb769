import type { StoredSettings } from '../model/settings.ts';
import { collectBackup, type Imported, mergeBackup, replaceSettings } from '../storage/backup.ts';
import { type BackupFault, type Damage, readBackup, writeBackup } from '../storage/backup-file.ts';
import type { Store } from '../storage/store.ts';
import type { GameService } from './game-service.ts';
import type { MirrorSync } from './mirror-sync.ts';

export { isBackupText } from '../storage/backup-text.ts';
export type { BackupFault, Damage, Imported };

/** Well above the export of a full `localStorage`. */
export const MAX_BACKUP_BYTES = 20_000_000;

/** Exports, imports and erases the player's data, and keeps the running game in step with it. */
export class Backups {
  constructor(
    private readonly store: Store,
    private readonly service: GameService,
    private readonly mirror: MirrorSync,
  ) {}

  export(): string {
    this.service.results.flush();
    return writeBackup(collectBackup(this.store));
  }

  import(text: string): (Imported & { readonly damage: Damage }) | BackupFault {
    const backup = readBackup(text);
    if (typeof backup === 'string') return backup;
    this.service.results.flush();
    const imported = mergeBackup(this.store, backup);
    // First loads the current game as the import left it, so that it too gets an imported record.
    this.service.refresh();
    this.service.reloadStorage();
    return { ...imported, damage: backup.damage };
  }

  /** Applies settings that an import held back. Returns those that they replace, or nothing if storage refuses. */
  replaceSettings(settings: StoredSettings): StoredSettings | undefined {
    const replaced = replaceSettings(this.store, settings);
    this.service.reloadStorage();
    return replaced;
  }

  eraseAll(): Promise<void> {
    return this.mirror.erase();
  }
}
