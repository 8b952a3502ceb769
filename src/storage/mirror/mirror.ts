import type { Match } from '../../model/match.ts';
import { deserialize, serialize } from '../format.ts';
import { MATCH, RESTARTED } from '../match.ts';
import type { Text } from '../safe-storage.ts';
import type { Store } from '../store.ts';
import {
  ABSENT,
  CHECKPOINT,
  type Checkpoint,
  differences,
  differingKeys,
  MANIFEST,
  type Manifest,
  NO_CHECKPOINT,
  type Sums,
  sumOfText,
  valueIn,
} from './checkpoint.ts';
import type { Database } from './database.ts';
import { type LostWrites, type Recovery, recover } from './recovery.ts';

/**
 * A second copy of every key. Browsers write `localStorage` to disk up to a minute late, so one that dies goes back to
 * an earlier moment. The save counter goes back with it, which is how the next start knows.
 */
export class Mirror {
  /** Missing until the copy has been read, and nothing is written before that. */
  private uncounted: Sums | undefined;
  /** The highest count that this tab has met. The next goes above it, even if storage is cleared meanwhile. */
  private count = 0;
  private isDamaged = false;
  private readonly knownSums = new Map<string, { text: string; sum: string }>();

  constructor(
    private readonly store: Store,
    private readonly database: Database,
  ) {}

  /** Reads the copy, and gives storage back what it has lost. With no copy to be had, the game goes without. */
  async open(inHand: () => Match): Promise<Recovery | undefined> {
    const texts = await this.database.readAll().catch(() => undefined);
    if (!texts) return undefined;
    const parsed = deserialize(MANIFEST, texts.get(MANIFEST.name) as string);
    if ('fault' in parsed) {
      if (parsed.fault === 'damaged') this.uncounted = this.uncountedAtLaunch() ?? {};
      return undefined;
    }

    const contents = parsed.value;
    this.uncounted = this.uncountedAtLaunch() ?? contents.uncounted;
    this.count = contents.count;
    const lost = this.lostWrites(contents, texts);
    this.isDamaged = lost.keys.some(({ key, text }) => sumOfText(text) !== (contents.sums[key] ?? ABSENT));
    return this.isDamaged || lost.keys.length === 0 ? undefined : recover(this.store, lost, inHand());
  }

  /** Raises the counter at once, then brings the copy up to it in one transaction. The next makes up for a failure. */
  async save(): Promise<void> {
    const { uncounted } = this;
    if (!uncounted) return;
    const { raw } = this.store;
    const checkpoint = this.updateCheckpoint();
    const texts = this.textsBy((key) => raw.get(key));
    const sums = this.sumsOf(texts);
    const unsaved = differences(checkpoint.sums, sums);
    const contents = serialize(MANIFEST, { count: checkpoint.count, sums, unsaved, uncounted });

    const changesFor = (before: unknown): [string, Text][] => {
      if (before === contents) return [];
      const copied = valueIn(MANIFEST, before)?.sums ?? {};
      const keys = this.isDamaged ? Object.keys({ ...copied, ...sums }) : differingKeys(copied, sums);
      return [...keys.map((key): [string, Text] => [key, texts.get(key)]), [MANIFEST.name, contents]];
    };
    try {
      await this.database.update(MANIFEST.name, changesFor);
      this.isDamaged = false;
    } catch {
      // `localStorage` has it all, as it would in a browser without a database.
    }
  }

  private lostWrites(contents: Manifest, texts: ReadonlyMap<string, unknown>): LostWrites {
    const sums = this.storedSums();
    const checkpoint = this.storedCheckpoint();
    const isBehind = (checkpoint?.count ?? 0) < contents.count;
    const keys = differingKeys(sums, contents.sums).map((key) => {
      const sum = sums[key] ?? ABSENT;
      const isOld = sum === (checkpoint?.sums[key] ?? ABSENT) || sum === contents.uncounted[key];
      const isStale = sum === contents.unsaved[key] || (isBehind && isOld);
      const text = texts.get(key);
      return {
        key,
        text: key in contents.sums && typeof text === 'string' ? text : undefined,
        isRewritten: !isStale || this.store.raw.unsaved.has(key),
        isLost: isStale || isBehind,
      };
    });
    return {
      keys: keys.filter(({ isLost }) => isLost),
      staleGameId: checkpoint ? checkpoint.game : restartedId(this.store),
    };
  }

  private uncountedAtLaunch(): Sums | undefined {
    const { raw } = this.store;
    const found = this.sumsOf(this.textsBy((key) => (raw.found.has(key) ? raw.found.get(key) : raw.stored(key))));
    const uncounted = differences(found, this.storedCheckpoint()?.sums ?? {});
    return Object.keys(uncounted).length > 0 ? uncounted : undefined;
  }

  private updateCheckpoint(): Checkpoint {
    const { store } = this;
    const game = store.read(MATCH)?.id;
    const stored = this.storedCheckpoint() ?? NO_CHECKPOINT;
    const sums = this.storedSums();
    const isCurrent = stored.count >= this.count && differingKeys(stored.sums, sums).length === 0;
    const checkpoint = isCurrent ? stored : { count: Math.max(stored.count, this.count) + 1, sums, game };
    if (isCurrent || store.raw.put(CHECKPOINT.name, serialize(CHECKPOINT, checkpoint))) this.count = checkpoint.count;
    return checkpoint;
  }

  private storedCheckpoint(): Checkpoint | undefined {
    return valueIn(CHECKPOINT, this.store.raw.stored(CHECKPOINT.name));
  }

  private storedSums(): Sums {
    return this.sumsOf(this.textsBy((key) => this.store.raw.stored(key)));
  }

  private textsBy(textOf: (key: string) => Text): Map<string, string> {
    const { raw } = this.store;
    const keys = [...raw.keys(), ...raw.found.keys()].filter(
      (key) => key !== CHECKPOINT.name && !key.startsWith('damaged:'),
    );
    const entries = keys.sort().map((key) => [key, textOf(key)]);
    return new Map(entries.filter((entry): entry is [string, string] => entry[1] !== undefined));
  }

  /** Sums only what has changed, so a lock costs the same however long the history is. */
  private sumsOf(texts: ReadonlyMap<string, string>): Sums {
    for (const key of this.knownSums.keys()) if (!texts.has(key)) this.knownSums.delete(key);
    const sums = [...texts].map(([key, text]) => {
      let known = this.knownSums.get(key);
      if (known?.text !== text) known = { text, sum: sumOfText(text) };
      this.knownSums.set(key, known);
      return [key, known.sum];
    });
    return Object.fromEntries(sums);
  }
}

/** With no checkpoint, only this tells a game that the player has left from one that never reached storage. */
function restartedId(store: Store): string | undefined {
  const discarded = store.read(RESTARTED);
  return discarded?.replacedBy === store.read(MATCH)?.id ? discarded?.match.id : undefined;
}
