import { reunited } from '../../model/history-merge.ts';
import { isStarted, type Match } from '../../model/match.ts';
import { bestOf } from '../../model/records.ts';
import type { StoredSettings } from '../../model/settings.ts';
import type { Format } from '../format.ts';
import { HISTORY } from '../history.ts';
import { FINISHED, MATCH, WAITING } from '../match.ts';
import { MERGEABLE, type Mergeable, migrateLegacyKeys } from '../mergeable.ts';
import { RECORDS } from '../records.ts';
import type { Text } from '../safe-storage.ts';
import { SETTINGS } from '../settings.ts';
import type { Store } from '../store.ts';
import { valueIn } from './checkpoint.ts';

/** What the copy has and storage lost. */
export interface LostWrites {
  /** `isRewritten`: the key has been written since, on top of its stale value, so both sides have something new. */
  readonly keys: readonly { readonly key: string; readonly text: Text; readonly isRewritten: boolean }[];
  /** The game that storage went back to. If it holds another now, the player has left that one. */
  readonly staleGameId: string | undefined;
}

export interface Recovery {
  /** The recovered game, if another was being played by then. */
  readonly shelved?: Match | undefined;
}

/** For a key that both sides changed. Any other keeps the later write. */
const MERGES: readonly Mergeable<unknown>[] = [
  { format: RECORDS, merge: bestOf },
  { format: HISTORY, merge: reunited },
  { format: SETTINGS, merge: (ours: StoredSettings, theirs: StoredSettings) => ({ ...theirs, ...ours }) },
  { format: WAITING, merge: (ours: Match[], theirs: Match[]) => [...theirs, ...ours] },
  ...MERGEABLE,
];

/** Puts lost writes back into storage. The game's service then takes them in as it does another tab's. */
export function recover(store: Store, { keys, staleGameId }: LostWrites, inHand: Match): Recovery {
  const saved = store.read(MATCH);
  for (const { key, text, isRewritten } of keys) {
    if (key === MATCH.name) continue;
    const mergeable = MERGES.find(({ format }) => format.name === key);
    if (!isRewritten) store.raw.set(key, text);
    else if (mergeable) mergeInto(store, mergeable, text);
  }
  migrateLegacyKeys(store);

  const lost = keys.find(({ key }) => key === MATCH.name);
  const recovered = lost && valueIn(MATCH, lost.text);
  const isLeft = lost?.isRewritten && recovered?.id === staleGameId && saved?.id !== staleGameId;
  // A game that has been touched but has locked nothing is not in storage yet.
  const played = [inHand.id !== saved?.id && inHand, lost?.isRewritten && saved].find(
    (game) => game && (isStarted(game) || game.round),
  );
  if (lost && !recovered && !lost.isRewritten) store.raw.set(MATCH.name, lost.text);
  return settleGames(store, { played: played || undefined, recovered, isLeft: !!isLeft });
}

function mergeInto<T>(store: Store, { format, merge }: Mergeable<T>, text: Text): void {
  const [ours, theirs] = [store.read(format), valueIn<T>(format as Format<T>, text)];
  if (theirs !== undefined) store.write(format, ours === undefined ? theirs : merge(ours, theirs));
}

interface Games {
  /** The game that the player has taken up since storage went back. */
  readonly played: Match | undefined;
  readonly recovered: Match | undefined;
  /** Whether the player has since restarted the recovered game, or shelved it, from its stale moment. */
  readonly isLeft: boolean;
}

/** Leaves each game in one place, in hand or on the shelf, as far as it got. One that has ended is in neither. */
function settleGames(store: Store, { played, recovered, isLeft }: Games): Recovery {
  const ended = new Set([...store.ids(FINISHED), ...(store.read(HISTORY)?.games ?? []).map(({ id }) => id)]);
  const isGhost = ({ id, game }: Match): boolean => !game.over && ended.has(id);
  const shelf = store.read(WAITING) ?? [];
  const furthest = (match: Match): Match =>
    [recovered, ...shelf].reduce<Match>((best, other) => (other && isFurther(other, best) ? other : best), match);

  const candidates = [played, isLeft ? undefined : recovered];
  const chosen = candidates.find((match) => match && !isGhost(match));
  const inHand = chosen && furthest(chosen);
  if (inHand && inHand !== played) store.write(MATCH, inHand);

  const isDisplaced = recovered && !isLeft && !recovered.game.over && isStarted(recovered);
  const handId = (inHand ?? store.read(MATCH))?.id;
  const waiting = [...shelf, ...(isDisplaced ? [recovered] : [])].filter(({ id }) => id !== handId && !ended.has(id));
  const newShelf = [...new Map(waiting.map((match) => [match.id, furthest(match)])).values()];
  if (newShelf.length + shelf.length > 0) store.write(WAITING, newShelf);
  return { shelved: isDisplaced && newShelf.includes(recovered) ? recovered : undefined };
}

function isFurther(match: Match, than: Match): boolean {
  if (match.id !== than.id || than.game.over) return false;
  return match.game.over || match.game.pieces > than.game.pieces;
}
