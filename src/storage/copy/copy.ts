import type { Match } from '../../model/match.ts';
import type { Text } from '../disk.ts';
import { open } from '../format.ts';
import { MATCH } from '../match.ts';
import type { Store } from '../store.ts';
import type { Database } from './database.ts';
import { type LostWrites, type Recovery, recover } from './recovery.ts';
import {
  ABSENT,
  CONTENTS,
  type Contents,
  differingKeys,
  NO_STAMP,
  STAMP,
  type Stamp,
  type Sums,
  sumOfText,
  textFor,
  valueIn,
} from './stamp.ts';

/**
 * A second copy of every key. Browsers write `localStorage` to disk up to a minute late, so one that dies goes back to
 * an earlier moment. The save counter goes back with it, which is how the next start knows.
 */
export class Copy {
  /** Missing until the copy has been read, and nothing is written before that. */
  private first: Stamp | undefined;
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
    const opened = open(CONTENTS, () => JSON.parse(texts.get(CONTENTS.name) as string));
    if ('fault' in opened) {
      if (opened.fault === 'damaged') this.first = this.stampNow(0);
      return undefined;
    }

    const contents = opened.value;
    this.first = contents.first;
    this.count = contents.count;
    const lost = this.lostWrites(contents, texts);
    this.isDamaged = lost.keys.some(({ key, text }) => sumOfText(text) !== (contents.sums[key] ?? ABSENT));
    return this.isDamaged || lost.keys.length === 0 ? undefined : recover(this.store, lost, inHand());
  }

  /** Raises the counter at once, then brings the copy up to it in one transaction. One that fails is made up for by the next. */
  async save(): Promise<void> {
    const { first } = this;
    if (!first) return;
    const { disk } = this.store;
    const stamp = this.restamp();
    const texts = this.textsBy((key) => disk.get(key));
    const sums = this.sumsOf(texts);
    const unsaved = Object.fromEntries(differingKeys(sums, stamp.sums).map((key) => [key, stamp.sums[key] ?? ABSENT]));
    const contents = textFor(CONTENTS, { count: stamp.count, sums, unsaved, first });

    const changesFor = (before: unknown): [string, Text][] => {
      if (before === contents) return [];
      const copied = valueIn(CONTENTS, before)?.sums ?? {};
      const keys = this.isDamaged ? Object.keys({ ...copied, ...sums }) : differingKeys(copied, sums);
      return [...keys.map((key): [string, Text] => [key, texts.get(key)]), [CONTENTS.name, contents]];
    };
    try {
      await this.database.update(CONTENTS.name, changesFor);
      this.isDamaged = false;
    } catch {
      // `localStorage` has it all, as it would in a browser without a database.
    }
  }

  private lostWrites(contents: Contents, texts: ReadonlyMap<string, unknown>): LostWrites {
    const { sums } = this.stampNow(0);
    const stamp = this.storedStamp();
    const base = stamp ?? contents.first;
    const isBehind = (stamp?.count ?? 0) < contents.count;
    const keys = differingKeys(sums, contents.sums).map((key) => {
      const sum = sums[key] ?? ABSENT;
      // With no stamp, a key that is missing has not arrived yet, or went with all the rest.
      const isAsStamped = sum === (base.sums[key] ?? ABSENT) || (!stamp && sum === ABSENT);
      const isStale = sum === contents.unsaved[key] || (isBehind && isAsStamped);
      const text = texts.get(key);
      return {
        key,
        text: key in contents.sums && typeof text === 'string' ? text : undefined,
        isRewritten: !isStale || this.store.disk.unsaved.has(key),
        isLost: isStale || isBehind,
      };
    });
    return { keys: keys.filter(({ isLost }) => isLost), staleGameId: base.game };
  }

  private restamp(): Stamp {
    const stored = this.storedStamp() ?? NO_STAMP;
    const next = this.stampNow(Math.max(stored.count, this.count) + 1);
    const isCurrent = stored.count >= this.count && differingKeys(stored.sums, next.sums).length === 0;
    const stamp = isCurrent ? stored : next;
    if (isCurrent || this.store.disk.put(STAMP.name, textFor(STAMP, stamp))) this.count = stamp.count;
    return stamp;
  }

  private storedStamp(): Stamp | undefined {
    return valueIn(STAMP, this.store.disk.stored(STAMP.name));
  }

  private stampNow(count: number): Stamp {
    const { store } = this;
    const sums = this.sumsOf(this.textsBy((key) => store.disk.stored(key)));
    return { count, sums, game: store.read(MATCH)?.id };
  }

  private textsBy(textOf: (key: string) => Text): Map<string, string> {
    const keys = this.store.disk.keys().filter((key) => key !== STAMP.name && !key.startsWith('damaged:'));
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
