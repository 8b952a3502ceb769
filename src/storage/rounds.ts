import * as v from 'valibot';
import { greater } from '../model/json.ts';
import { mergeRound, OWN, type Round, roundId } from '../model/round.ts';
import { MAX_PIECES } from '../replay/log.ts';
import { tidyNickname } from '../replay/nickname.ts';
import type { Kind } from './kind.ts';
import { Count, dropIfInvalid, GameId, integer, Order, PaceName, Timestamp, Uint32 } from './schema.ts';

export const Hex8 = v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/));
export const Secret = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
/** A backup is outside text, so its nicknames get the same treatment as a link's. */
export const Nickname = v.pipe(v.string(), v.maxLength(200), v.transform(tidyNickname));

const Player = v.object({
  id: v.union([v.literal(OWN), Hex8]),
  nickname: Nickname,
  revision: Count,
  score: Count,
  attempt: integer(1),
  run: dropIfInvalid(
    v.object({ score: Count, pieces: integer(1, MAX_PIECES), placements: v.pipe(v.string(), v.regex(/^[\w-]+$/)) }),
  ),
  checksum: dropIfInvalid(Hex8),
  hidden: dropIfInvalid(v.boolean()),
});

export const roundFields = {
  seed: Uint32,
  pace: PaceName,
  updatedAt: Timestamp,
  players: v.array(Player),
  attempts: v.array(v.object({ id: GameId, score: Count, over: v.boolean() })),
  sentAs: dropIfInvalid(Hex8),
  sentScore: dropIfInvalid(Count),
};

export const ROUND: Kind<Round> = {
  name: 'round',
  migrations: [],
  schema: v.object({ ...roundFields, order: Order, revision: Count }),
  idOf: roundId,
  merge: mergeRound,
};

/** What this device's ids are made from. */
export const DEVICE: Kind<string> = { name: 'device', migrations: [], schema: Secret, merge: greater };

/** What the player's ids were made from, on this device and on those that backups came from. */
export const SECRET: Kind<string> = { ...DEVICE, name: 'secret', idOf: String };

/** The checksum of a format 1 link that the player sent. */
export const SENT_LINK: Kind<string> = {
  name: 'sent-link',
  migrations: [],
  schema: Hex8,
  idOf: String,
  merge: greater,
};
