import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Identity } from '../model/season/people.ts';
import { type RoundKey, roundId } from '../replay/round-key.ts';
import { DEVICE, SECRET, SENT_LINK } from '../storage/rounds.ts';
import type { Store } from '../storage/store.ts';

/** Call once the database has been read, or a device that lost its `localStorage` would get a second secret. */
export function makeSecret(store: Store): void {
  const secret = store.of(DEVICE).get() ?? bytesToHex(randomBytes(16));
  store.of(DEVICE).add(secret);
  store.of(SECRET).add(secret);
}

/** The player's ids in a season. */
export function idsIn(season: RoundKey, store: Store): Pick<Identity, 'id' | 'earlierIds' | 'sentLinks'> {
  const own = store.of(DEVICE).get() ?? '';
  const earlier = store.of(SECRET).all.filter((secret) => secret !== own);
  return {
    id: playerId(own, season),
    earlierIds: earlier.map((secret) => playerId(secret, season)),
    sentLinks: store.of(SENT_LINK).all,
  };
}

/** A hash, so that a person's ids in two seasons cannot be linked. Changing it would give every player a second row. */
function playerId(secret: string, season: RoundKey): string {
  return bytesToHex(sha256(utf8ToBytes(`${secret} ${roundId(season)}`))).slice(0, 8);
}
