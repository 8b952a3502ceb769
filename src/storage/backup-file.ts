import * as v from 'valibot';
import type { History } from '../model/history.ts';
import { Fields, isDeepEqual, JsonObject } from '../model/json.ts';
import type { Records } from '../model/records.ts';
import { type StoredSettings, settingsOf } from '../model/settings.ts';
import { jsonIn, type TextFault } from './backup-text.ts';
import { type Format, fromEnvelope, toEnvelope } from './format.ts';
import { HISTORY, HistoryShape, REPLAY, SummarySchema } from './history.ts';
import { MatchId } from './match.ts';
import { MERGEABLE, type Reader, readMigrated } from './mergeable.ts';
import { RECORDS } from './records.ts';
import { dropIfInvalid } from './schema.ts';
import { isShallow, SETTINGS } from './settings.ts';

export const MAX_BACKUP_BYTES = 5_000_000;

export interface Backup {
  readonly records: Records | undefined;
  readonly settings: StoredSettings | undefined;
  readonly history: History | undefined;
  /** Replay codes, by the id of their game. */
  readonly replays: Readonly<Record<string, string>>;
  /** The values of `MERGEABLE`, by the name of their format. The first release's backups have none. */
  readonly challengeParts: Parts;
}

/** What a file got wrong, and was left out of it. Bad settings take their defaults instead. */
export interface Damage {
  /** The names of the formats that could not be read at all. */
  readonly parts: readonly string[];
  readonly games: number;
  readonly replays: number;
  readonly settings: number;
}

export type BackupFault = TextFault | 'tooBig' | 'tooDeep' | 'newer';

type Parts = Readonly<Record<string, unknown>>;

const APP = 'blocos-de-bolso';

/** Each part keeps its own envelope, so it goes through the same migrations as in storage, and is damaged alone. */
const BACKUP: Format<Parts> = { name: 'backup', migrations: [], schema: JsonObject };
const LOOSE_HISTORY = { ...HISTORY, schema: v.object({ ...HistoryShape, games: v.array(v.unknown()) }) };

/** Plain ASCII, which no change of encoding can harm. */
export function writeBackup({ records, settings, history, replays, challengeParts }: Backup): string {
  const values: Parts = { records, settings, history, ...challengeParts };
  const formats = [RECORDS, SETTINGS, HISTORY, ...MERGEABLE.map(({ format }) => format)];
  const parts = formats.flatMap((format) =>
    values[format.name] ? [[format.name, toEnvelope(format, values[format.name])]] : [],
  );
  const codes = Object.entries(replays).map(([id, code]) => [id, toEnvelope(REPLAY, code)]);
  const data = { ...Object.fromEntries(parts), replays: Object.fromEntries(codes) };
  const json = JSON.stringify({ app: APP, ...toEnvelope(BACKUP, data) }, undefined, 1);
  return `${json.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}

/** Takes all that is sound, and counts the rest. */
export function readBackup(text: string): (Backup & { readonly damage: Damage }) | BackupFault {
  const found = jsonIn(text, APP);
  if (typeof found === 'string') return found;
  const file = fromEnvelope(BACKUP, found);
  if ('fault' in file) return file.fault;
  const parts = file.value;
  if (!isShallow(v.parse(Fields, parts.settings).data)) return 'tooDeep';

  let isNewer = false;
  const damagedParts = new Set<string>();
  function sound<T>(format: Format<T>, envelope: unknown): T | undefined {
    const parsed = fromEnvelope(format, envelope);
    isNewer ||= 'fault' in parsed && parsed.fault === 'newer';
    return 'value' in parsed ? parsed.value : undefined;
  }
  function part<T>(format: Format<T>): T | undefined {
    const value = sound(format, parts[format.name]);
    if (value === undefined) damagedParts.add(format.name);
    return value;
  }

  const records = part(RECORDS);
  const settings = repairedSettings(part(SETTINGS));
  const loose = part(LOOSE_HISTORY);
  const history = loose && { ...loose, games: soundGames(loose.games) };
  const read: Reader = (format) => (format.name in parts ? part(format) : undefined);
  const values = MERGEABLE.map((mergeable) => [mergeable.format.name, readMigrated(mergeable, read)]);
  const challengeParts = Object.fromEntries(values.filter(([, value]) => value !== undefined));
  const listed = Object.entries(v.parse(Fields, parts.replays));
  const codes = listed.map(([id, code]) => [id, v.is(MatchId, id) && sound(REPLAY, code)?.replace(/\s/g, '')]);
  const replays = codes.filter(([, code]) => code);
  if (!v.is(JsonObject, parts.replays)) damagedParts.add(REPLAY.name);

  if (isNewer) return 'newer';
  if (!records && !settings.value && !history) return 'damaged';
  const damage = {
    parts: [...damagedParts],
    games: (loose?.games.length ?? 0) - (history?.games.length ?? 0),
    replays: listed.length - replays.length,
    settings: settings.replaced,
  };
  return { records, settings: settings.value, history, replays: Object.fromEntries(replays), challengeParts, damage };
}

function soundGames(games: readonly unknown[]): History['games'] {
  const sound = games.flatMap((game) => v.parse(dropIfInvalid(SummarySchema), game) ?? []);
  return [...new Map(sound.map((game) => [game.id, game])).values()];
}

function repairedSettings(written: StoredSettings | undefined): { value?: StoredSettings; replaced: number } {
  if (!written) return { replaced: 0 };
  const replaced = Object.entries(settingsOf(written)).filter(
    ([name, value]) => name in written && !isDeepEqual(written[name], value),
  );
  return { value: { ...written, ...Object.fromEntries(replaced) }, replaced: replaced.length };
}
