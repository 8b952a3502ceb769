import { Bundle } from '../kind.ts';
import { convertHistory, HISTORY, OLD_REPLAY, RECORD_SCORES, UNFINISHED_RECORDS } from './history.ts';
import type { Source } from './old-formats.ts';
import { convertOpenGames, DISCARDED, FINISHED, GAME, SHELF } from './open-games.ts';
import { convertRounds, OLD_ROUND_FORMATS } from './rounds.ts';

const OLD_FORMATS = [GAME, SHELF, DISCARDED, FINISHED, HISTORY, OLD_REPLAY, RECORD_SCORES, UNFINISHED_RECORDS];

/** The records and the settings are not among them: they have kept their keys. */
export function isOldKey(key: string): boolean {
  return [...OLD_FORMATS, ...OLD_ROUND_FORMATS].some(({ name }) => key.split(':')[0] === name);
}

/** The records that old keys stand for. The same keys always give the same records. */
export function convert(source: Source): Bundle {
  const bundle = new Bundle();
  for (const part of [convertOpenGames, convertHistory, convertRounds]) part(source, bundle);
  return bundle;
}
