import * as v from 'valibot';
import { greater } from '../model/json.ts';
import { mergeSeasons, type Season } from '../model/season/season.ts';
import { MAX_PIECES } from '../replay/log.ts';
import { tidyNickname } from '../replay/nickname.ts';
import { ENDED, roundId, SEASON_ROUNDS } from '../replay/round-key.ts';
import type { Kind } from './kind.ts';
import { Count, dropIfInvalid, GameId, integer, Order, PaceName, Timestamp, Uint32 } from './schema.ts';

export const Hex8 = v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/));
export const Secret = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
/** A backup is outside text, so its nicknames get the same treatment as a link's. */
export const Nickname = v.pipe(v.string(), v.maxLength(200), v.transform(tidyNickname));
export const Pieces = integer(1, MAX_PIECES);
export const PlacementCode = v.pipe(v.string(), v.regex(/^[\w-]+$/));

const resultFields = { round: integer(1, SEASON_ROUNDS), score: Count, attempt: Count };

const entryFields = {
  nickname: Nickname,
  revision: Count,
  number: dropIfInvalid(integer(1)),
  results: v.array(
    v.object({
      ...resultFields,
      aliases: dropIfInvalid(v.array(Hex8)),
      placements: dropIfInvalid(v.object({ score: Count, pieces: Pieces, code: PlacementCode })),
      isFirsthand: dropIfInvalid(v.boolean()),
    }),
  ),
};

const StoredSeason = v.object({
  seed: Uint32,
  pace: PaceName,
  stage: integer(1, ENDED),
  heardStage: integer(0, ENDED),
  players: v.array(v.object({ id: Hex8, ...entryFields, checksum: dropIfInvalid(Hex8), hidden: dropIfInvalid(Count) })),
  own: v.object(entryFields),
  sent: v.object({ revision: Count, count: Count, stage: integer(0, ENDED), results: v.array(v.object(resultFields)) }),
  begunInTime: v.array(GameId),
  isForGroup: v.boolean(),
  removed: Count,
  order: Order,
  updatedAt: Timestamp,
});

export const SEASON: Kind<Season> = {
  name: 'season',
  migrations: [],
  // The merge leaves one row for each id and one result for each round, whatever an edited backup had.
  schema: v.pipe(
    StoredSeason,
    v.transform((season) => mergeSeasons(season, season)),
  ),
  idOf: roundId,
  merge: mergeSeasons,
};

/** What this device's ids are made from. No backup has it as such, so no two devices share one. */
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
