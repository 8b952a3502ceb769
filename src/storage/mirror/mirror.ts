import { checksum } from '../../replay/checksum.ts';
import { deserialize, serialize } from '../format.ts';
import { ERASED_AT, type Text } from '../safe-storage.ts';
import type { Store } from '../store.ts';
import { CHECKPOINT, type Checkpoint, type Checksums, differingKeys, MANIFEST, type Manifest } from './checkpoint.ts';
import type { Database, Table } from './database.ts';
import { isPermanent, type LostWrite, validate } from './recovery.ts';

const EMPTY: Manifest = { count: 0, sums: {}, erasedAt: 0 };

/**
 * Mirrors every key in IndexedDB, because `localStorage` loses writes: a killed browser rolls it back by up to a minute,
 * another page of the origin can clear it, and when full it refuses them. In each case its checkpoint falls behind the
 * mirror's manifest, which is how a loss is told from a change.
 */
export class Mirror {
  /** After this tab's last sync: the mirror's checksums, and the count in `localStorage`. */
  private lastSync: Checkpoint | undefined;
  private readonly checksumCache = new Map<string, { text: string; sum: string }>();

  constructor(
    private readonly store: Store,
    private readonly database: Database,
    /** Puts lost writes back into the store, synchronously. */
    private readonly restore: (lost: readonly LostWrite[]) => void,
  ) {}

  /** In one transaction, restores whatever storage has lost and then mirrors its changes. */
  async sync(): Promise<void> {
    let committed: Checkpoint | undefined;
    try {
      await this.database.transaction(async (table) => {
        const manifest = await this.readManifest(table);
        if (!manifest) return;
        const entries = this.lostKeys(manifest).length > 0 ? await table.getAll() : undefined;
        // Nothing is awaited from here to the write, so no input can change storage in between.
        if (!this.followErase(manifest)) return;
        if (entries) this.restoreFrom(entries, manifest);
        this.store.raw.lost.clear();
        const { sums, changes } = this.prepareWrite(manifest);
        // The new checksums count as synced only once the transaction has committed.
        this.lastSync = { count: this.checkpoint().count, sums: manifest.sums };
        committed = { ...this.lastSync, sums };
        await table.write(changes);
      });
      this.lastSync = committed ?? this.lastSync;
    } catch {
      // IndexedDB may be missing, forbidden or full. The next sync tries again.
    }
  }

  /** Erases both stores. If the mirror cannot be reached now, the next launch's sync empties it. */
  async erase(): Promise<void> {
    const { raw } = this.store;
    const erasedAt = Math.max(Date.now(), raw.erasedAt + 1);
    raw.erase(erasedAt);
    await this.database.transaction((table) => empty(table, erasedAt)).catch(() => undefined);
  }

  /** Returns undefined for the mirror of a later version, which is left alone. */
  private async readManifest(table: Table): Promise<Manifest | undefined> {
    const parsed = deserialize(MANIFEST, String(await table.get(MANIFEST.name)));
    if ('fault' in parsed && parsed.fault === 'newer') return undefined;
    const manifest = 'value' in parsed ? parsed.value : EMPTY;
    const { erasedAt } = this.store.raw;
    if (manifest.erasedAt >= erasedAt) return manifest;
    await empty(table, erasedAt);
    return { ...EMPTY, erasedAt };
  }

  /** Makes storage agree with the mirror on the last erase. Returns false if this page's data is from before it. */
  private followErase({ erasedAt }: Manifest): boolean {
    const { raw } = this.store;
    // Either a killed browser has rolled storage back to before the erase, or storage refused to record it.
    const hasOldData = erasedAt > raw.erasedAt && (this.lastSync || this.checkpoint().count > 0);
    if (hasOldData) raw.erase(erasedAt);
    if (raw.isErased) return false;
    raw.erasedAt = erasedAt;
    if (erasedAt > 0) raw.put(ERASED_AT, String(erasedAt));
    return true;
  }

  /** A three-way comparison of storage and the mirror, with the last states that they shared as the base. */
  private lostKeys(manifest: Manifest): Omit<LostWrite, 'text'>[] {
    const { store } = this;
    // Reading a damaged value quarantines it, before it can replace the mirror's good one.
    for (const key of differingKeys(this.checksums(), manifest.sums)) validate(store, key);

    const sums = this.checksums();
    const checkpoint = this.checkpoint();
    const isBehind = checkpoint.count < manifest.count;
    // What this tab last synced counts only if storage has not gone back since.
    const synced = this.lastSync && checkpoint.count >= this.lastSync.count ? [this.lastSync] : [];

    return differingKeys(sums, manifest.sums).flatMap((key) => {
      const isPresent = key in sums;
      // A key that is missing since the checkpoint may have been evicted rather than removed.
      const bases = isPresent ? [checkpoint, ...synced] : synced;
      const hasChanged = (side: Checksums): boolean => bases.every((base) => base.sums[key] !== side[key]);
      const isDestroyed = key in manifest.sums && (store.raw.lost.has(key) || (!isPresent && isPermanent(key)));
      const isLost = isDestroyed || (isBehind && hasChanged(manifest.sums));
      return isLost ? { key, isConflict: isPresent && (isDestroyed || hasChanged(sums)) } : [];
    });
  }

  private restoreFrom(entries: ReadonlyMap<string, unknown>, manifest: Manifest): void {
    const lost = this.lostKeys(manifest).flatMap(({ key, isConflict }) => {
      const entry = entries.get(key);
      const text = entry === undefined ? undefined : String(entry);
      const isIntact = (text && checksum(text)) === manifest.sums[key];
      return isIntact ? { key, text, isConflict } : [];
    });
    if (lost.length > 0) this.restore(lost);
  }

  /** Lists the entries that update the mirror. The checkpoint follows, or stays behind while any write is unsaved. */
  private prepareWrite(manifest: Manifest): { sums: Checksums; changes: [string, Text][] } {
    const { raw } = this.store;
    const sums = this.checksums();
    const changes = differingKeys(sums, manifest.sums).map((key): [string, Text] => [key, raw.get(key)]);
    const isAllSaved = raw.unsaved.size === 0;
    const count = Math.max(
      manifest.count + Number(changes.length > 0),
      this.checkpoint().count + Number(changes.length > 0 || !isAllSaved),
    );
    if (count > 0 && isAllSaved) raw.put(CHECKPOINT.name, serialize(CHECKPOINT, { count, sums }));
    if (count > manifest.count) changes.push([MANIFEST.name, serialize(MANIFEST, { ...manifest, count, sums })]);
    return { sums, changes };
  }

  private checkpoint(): Checkpoint {
    const parsed = deserialize(CHECKPOINT, this.store.raw.stored(CHECKPOINT.name) ?? '');
    return 'value' in parsed ? parsed.value : EMPTY;
  }

  /** Of what the game sees, unsaved writes included. Cached, so that a lock costs the same however long the history. */
  private checksums(): Checksums {
    const { raw } = this.store;
    const sums: Record<string, string> = {};
    for (const key of raw.keys().filter(isMirrored).sort()) {
      const text = raw.get(key);
      if (text === undefined) continue;
      const cached = this.checksumCache.get(key);
      const sum = cached?.text === text ? cached.sum : checksum(text);
      this.checksumCache.set(key, { text, sum });
      sums[key] = sum;
    }
    for (const key of this.checksumCache.keys()) if (!(key in sums)) this.checksumCache.delete(key);
    return sums;
  }
}

function isMirrored(key: string): boolean {
  return key !== CHECKPOINT.name && key !== ERASED_AT && !key.startsWith('damaged:');
}

async function empty(table: Table, erasedAt: number): Promise<void> {
  await table.clear();
  await table.write([[MANIFEST.name, serialize(MANIFEST, { ...EMPTY, erasedAt })]]);
}
