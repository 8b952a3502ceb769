import * as v from 'valibot';
import { Fields, JsonObject } from '../../model/json.ts';
import type { BackupReader } from '../backup-file.ts';
import type { Bundle } from '../kind.ts';
import { RECORDS } from '../records.ts';
import { GameId } from '../schema.ts';
import { SETTINGS } from '../settings.ts';
import { convert } from './convert.ts';
import { HISTORY, OLD_REPLAY } from './history.ts';
import type { Source } from './old-formats.ts';

const ALWAYS_WRITTEN = [RECORDS.name, SETTINGS.name, HISTORY.name];

/** Format 1 had the old keys as its parts, with the replays together in one. */
export function convertBackup(parts: Readonly<Record<string, unknown>>, reader: BackupReader): Bundle {
  const replays = v.parse(Fields, parts.replays);
  if (!v.is(JsonObject, parts.replays)) reader.lost(OLD_REPLAY.name);
  const source: Source = {
    read(format, id) {
      if (id === undefined) {
        const isExpected = format.name in parts || ALWAYS_WRITTEN.includes(format.name);
        return isExpected ? reader.parse(format, parts[format.name]) : undefined;
      }
      return format.name === OLD_REPLAY.name ? reader.parse(format, v.is(GameId, id) && replays[id], 1) : undefined;
    },
    ids: ({ name }) => (name === OLD_REPLAY.name ? Object.keys(replays).sort() : []),
    lost: reader.lost,
  };
  const bundle = convert(source);
  bundle.add(RECORDS, source.read(RECORDS));
  bundle.add(SETTINGS, source.read(SETTINGS));
  return bundle;
}
