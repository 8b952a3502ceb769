import { mergeAfterLoss } from '../../model/history-merge.ts';
import { bestOf } from '../../model/records.ts';
import { canWait, isStarted, type SavedGame } from '../../model/saved-game.ts';
import type { StoredSettings } from '../../model/settings.ts';
import { deserialize, type Format } from '../format.ts';
import { HISTORY, REPLAY } from '../history.ts';
import { MERGEABLE, type Mergeable, migrateLegacyKeys } from '../mergeable.ts';
import { RECORDS } from '../records.ts';
import type { Text } from '../safe-storage.ts';
import { FINISHED, RESTARTED, SAVED_GAME, WAITING } from '../saved-game.ts';
import { SETTINGS } from '../settings.ts';
import type { Store } from '../store.ts';

/** A write that the mirror has and storage lost. */
export interface LostWrite {
  readonly key: string;
  readonly text: Text;
  /** Whether storage has changed too, so that each side may have something that the other lacks. */
  readonly isConflict: boolean;
}

/** How a conflict is resolved. For any other key, but the saved game, storage wins. */
const MERGES: readonly Mergeable<unknown>[] = [
  { format: RECORDS, merge: bestOf },
  { format: HISTORY, merge: mergeAfterLoss },
  { format: SETTINGS, merge: (ours: StoredSettings, theirs: StoredSettings) => ({ ...theirs, ...ours }) },
  { format: WAITING, merge: (ours: SavedGame[], theirs: SavedGame[]) => [...theirs, ...ours] },
  ...MERGEABLE,
];

const FORMATS: readonly Format<unknown>[] = [
  SAVED_GAME,
  RESTARTED,
  FINISHED,
  REPLAY,
  ...MERGES.flatMap(({ format, legacy }) => [format, ...(legacy?.formats ?? [])]),
];

/** The game never removes such a key, so one that is missing has been lost. */
export function isPermanent(key: string): boolean {
  return MERGES.some(({ format }) => format.name === key);
}

/** Reads a key through its format, which quarantines a damaged value. */
export function validate(store: Store, key: string): void {
  const format = formatOf(key);
  if (format) store.read(format, key.split(':')[1]);
}

/** Puts lost writes back into storage. Returns the recovered game if it must wait, because another is being played. */
export function recover(store: Store, lost: readonly LostWrite[], current: SavedGame): SavedGame | undefined {
  // Before, so that an old key never conflicts; after, for the old keys that came back.
  migrateLegacyKeys(store);
  for (const write of lost) if (write.key !== SAVED_GAME.name) restore(store, write);
  migrateLegacyKeys(store);
  return recoverGames(
    store,
    lost.find(({ key }) => key === SAVED_GAME.name),
    current,
  );
}

function formatOf(key: string): Format<unknown> | undefined {
  return FORMATS.find(({ name }) => name === key.split(':')[0]);
}

function restore(store: Store, { key, text, isConflict }: LostWrite): void {
  const format = formatOf(key);
  const theirs = format && text !== undefined ? deserialize(format, text) : undefined;
  if (theirs && 'fault' in theirs && theirs.fault === 'damaged') return;
  if (!isConflict || store.raw.get(key) === undefined) {
    store.raw.set(key, text);
    return;
  }
  const mergeable = MERGES.find((each) => each.format === format);
  const ours = mergeable && store.read(mergeable.format);
  if (ours && theirs && 'value' in theirs) store.write(mergeable.format, mergeable.merge(ours, theirs.value));
}

/** Leaves each game in one place, current or waiting, as far as it got. A game that has ended is in neither. */
function recoverGames(store: Store, lost: LostWrite | undefined, current: SavedGame): SavedGame | undefined {
  const saved = store.read(SAVED_GAME);
  const parsed = deserialize(SAVED_GAME, lost?.text ?? '');
  const recovered = 'value' in parsed ? parsed.value : undefined;
  if (lost && !recovered) restore(store, lost);

  const ended = new Set([...store.ids(FINISHED), ...(store.read(HISTORY)?.games ?? []).map(({ id }) => id)]);
  const isOutdated = ({ id, game }: SavedGame): boolean => !game.over && ended.has(id);
  // A conflict may also be with a write from before the loss, which reached the disk ahead of its checkpoint.
  const isSavedLater = lost?.isConflict && saved && recovered && saved.savedAt >= recovered.savedAt;
  const isPlaying = isSavedLater && (isStarted(current) || current.round) && !isOutdated(current);
  const chosen = recovered && !isOutdated(recovered) && !isPlaying ? recovered : current;

  // Otherwise the mirror has seen the current game, and knows what became of it.
  const unseen = !saved || lost?.isConflict ? current : undefined;
  const stored = store.read(WAITING) ?? [];
  const games = furthestOfEach([...stored, recovered, unseen, saved && chosen]);
  const next = games.find(({ id }) => id === chosen.id) ?? chosen;
  if (next !== current || (!saved && (recovered || canWait(current)))) store.write(SAVED_GAME, next);

  const waiting = games.filter((match) => match !== next && canWait(match) && !isOutdated(match));
  if (waiting.length + stored.length > 0) store.write(WAITING, waiting);
  const isNews = recovered && waiting.includes(recovered) && !stored.some(({ id }) => id === recovered.id);
  return isNews ? recovered : undefined;
}

/** One state of each game: the one that has ended or has the most pieces, and of equals the last. */
function furthestOfEach(matches: readonly (SavedGame | undefined)[]): SavedGame[] {
  const progress = ({ game }: SavedGame): number => (game.over ? Number.POSITIVE_INFINITY : game.pieces);
  const byId = new Map<string, SavedGame>();
  for (const match of matches.filter((each) => each !== undefined)) {
    const known = byId.get(match.id);
    if (!known || progress(match) >= progress(known)) byId.set(match.id, match);
  }
  return [...byId.values()];
}
