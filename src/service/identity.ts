import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Round, roundId } from '../model/round.ts';
import type { Identity } from '../model/table.ts';
import { tidyNickname } from '../replay/nickname.ts';
import { SECRETS, SENT } from '../storage/rounds.ts';
import type { Store } from '../storage/store.ts';

/** Who the player is in a round. The device's secret is made the first time that it is needed. */
export function identityIn(round: Round, store: Store, nickname: string): Identity {
  if (!store.read(SECRETS)?.length) store.write(SECRETS, [bytesToHex(randomBytes(16))]);
  const fromSecrets = store.read(SECRETS)?.map((secret) => playerId(secret, round)) ?? [];
  const ids = round.sentAs ? [round.sentAs, ...fromSecrets] : fromSecrets;
  return { id: ids[0] as string, ids, sent: store.read(SENT) ?? [], nickname: tidyNickname(nickname) };
}

/** A hash, so that a person's ids in two rounds cannot be linked. Changing it would give every player a second row. */
function playerId(secret: string, round: Round): string {
  return bytesToHex(sha256(utf8ToBytes(`${secret} ${roundId(round)}`))).slice(0, 8);
}
