import { ATTEMPT, EARLIER_TOTALS, HISTORY_ENTRY, REPLAY } from './history.ts';
import type { Kind } from './kind.ts';
import { RECORD_GAME, RECORDS } from './records.ts';
import { DEVICE, SEASON, SECRET, SENT_LINK } from './rounds.ts';
import { OPEN_GAME } from './saved-game.ts';
import { SETTINGS } from './settings.ts';

/** The kinds that a backup holds. */
export const EXPORTED_KINDS: readonly Kind<unknown>[] = [
  RECORDS,
  SETTINGS,
  RECORD_GAME,
  EARLIER_TOTALS,
  HISTORY_ENTRY,
  REPLAY,
  OPEN_GAME,
  ATTEMPT,
  SEASON,
  SECRET,
  SENT_LINK,
];

/** Every kind. One that is listed here is loaded, synced and erased. */
export const KINDS: readonly Kind<unknown>[] = [...EXPORTED_KINDS, DEVICE];
