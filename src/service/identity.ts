import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Round, roundId } from '../model/round.ts';
import type { Identity } from '../model/table.ts';
import { tidyNickname } from '../replay/nickname.ts';
import { DEVICE, SECRET, SENT_LINK } from '../storage/rounds.ts';
import type { Store } from '../storage/store.ts';

/** Call once the database has been read, or a device that lost its `localStorage` would get a second secret. */
export function makeSecret(store: Store): void {
  const secret = store.of(DEVICE).get() ?? bytesToHex(randomBytes(16));
  store.of(DEVICE).add(secret);
  store.of(SECRET).add(secret);
}

/** Who the player is in a round. */
export function identityIn(round: Round, store: Store, nickname: string): Identity {
  const fromSecrets = [store.of(DEVICE).get() ?? '', ...store.of(SECRET).all].map((secret) => playerId(secret, round));
  const ids = round.sentAs ? [round.sentAs, ...fromSecrets] : fromSecrets;
  return { id: ids[0] as string, ids, sent: store.of(SENT_LINK).all, nickname: tidyNickname(nickname) };
}

/** A hash, so that a person's ids in two rounds cannot be linked. Changing it would give every player a second row. */
function playerId(secret: string, round: Round): string {
  return bytesToHex(sha256(utf8ToBytes(`${secret} ${roundId(round)}`))).slice(0, 8);
}
