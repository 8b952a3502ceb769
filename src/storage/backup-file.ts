import * as v from 'valibot';
import type { History } from '../model/history.ts';
import { Fields, isDeepEqual, JsonObject } from '../model/json.ts';
import type { Records } from '../model/records.ts';
import { canWait, type SavedGame } from '../model/saved-game.ts';
import { type StoredSettings, settingsOf } from '../model/settings.ts';
import { APP, findBackupJson, type TextFault } from './backup-text.ts';
import { type Format, fromEnvelope, toEnvelope } from './format.ts';
import { HISTORY, HistoryShape, REPLAY, SummarySchema } from './history.ts';
import { MERGEABLE, type Reader, readMigrated } from './mergeable.ts';
import { RECORDS } from './records.ts';
import { GameId, SAVED_GAME, WAITING } from './saved-game.ts';
import { dropIfInvalid } from './schema.ts';
import { isShallow, SETTINGS } from './settings.ts';

export interface Backup {
  readonly records: Records | undefined;
  readonly settings: StoredSettings | undefined;
  readonly history: History | undefined;
  /** The waiting games and the current one. Older backups have none. */
  readonly unfinished: readonly SavedGame[];
  /** Replay codes, by the id of their game. */
  readonly replays: Readonly<Record<string, string>>;
  /** The values of the `MERGEABLE` formats, by name. */
  readonly mergeable: Parts;
}

/** What was invalid in a file, and was left out. Invalid settings take their defaults instead. */
export interface Damage {
  /** The names of the formats that could not be read at all. */
  readonly parts: readonly string[];
  readonly games: number;
  readonly replays: number;
  readonly settings: number;
}

export type BackupFault = TextFault | 'tooDeep' | 'newer';

type Parts = Readonly<Record<string, unknown>>;

/** Each part has its own envelope, so it goes through the same migrations as in storage, and is damaged alone. */
const BACKUP: Format<Parts> = { name: 'backup', migrations: [], schema: JsonObject };

// In a file, a damaged game is counted and left out, and the others are taken.
const LENIENT_HISTORY = {
  ...HISTORY,
  schema: v.object({ ...HistoryShape, games: v.array(dropIfInvalid(SummarySchema)) }),
};
const LENIENT_WAITING = { ...WAITING, schema: v.array(dropIfInvalid(SAVED_GAME.schema)) };

/** Plain ASCII, which no change of encoding can harm. */
export function writeBackup({ records, settings, history, unfinished, replays, mergeable }: Backup): string {
  const values: Parts = { records, settings, history, [WAITING.name]: unfinished, ...mergeable };
  const formats = [RECORDS, SETTINGS, HISTORY, WAITING, ...MERGEABLE.map(({ format }) => format)];
  const parts = formats.flatMap((format) =>
    values[format.name] ? [[format.name, toEnvelope(format, values[format.name])]] : [],
  );
  const codes = Object.entries(replays).map(([id, code]) => [id, toEnvelope(REPLAY, code)]);
  const data = { ...Object.fromEntries(parts), replays: Object.fromEntries(codes) };
  const json = JSON.stringify({ app: APP, ...toEnvelope(BACKUP, data) }, undefined, 1);
  return `${json.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}

/** Takes all that is valid, and counts the rest. */
export function readBackup(text: string): (Backup & { readonly damage: Damage }) | BackupFault {
  const json = findBackupJson(text);
  if (typeof json === 'string') return json;
  const file = fromEnvelope(BACKUP, json);
  if ('fault' in file) return file.fault;
  const parts = file.value;
  if (!isShallow(v.parse(Fields, parts.settings).data)) return 'tooDeep';

  let isNewer = false;
  const damagedParts = new Set<string>();
  function parse<T>(format: Format<T>, envelope: unknown): T | undefined {
    const parsed = fromEnvelope(format, envelope);
    isNewer ||= 'fault' in parsed && parsed.fault === 'newer';
    return 'value' in parsed ? parsed.value : undefined;
  }
  const required: Reader = (format) => {
    const value = parse(format, parts[format.name]);
    if (value === undefined) damagedParts.add(format.name);
    return value;
  };
  const optional: Reader = (format) => (format.name in parts ? required(format) : undefined);

  const records = required(RECORDS);
  const settings = repairSettings(required(SETTINGS));
  const written = required(LENIENT_HISTORY);
  const history = written && { ...written, games: validAndUnique(written.games) };
  const waiting = optional(LENIENT_WAITING) ?? [];
  const unfinished = validAndUnique(waiting).filter(canWait);
  const values = MERGEABLE.map((part) => [part.format.name, readMigrated(part, optional)]);
  const mergeable = Object.fromEntries(values.filter(([, value]) => value !== undefined));

  const envelopes = Object.entries(v.parse(Fields, parts.replays));
  const codes = envelopes.map(([id, code]) => [id, v.is(GameId, id) && parse(REPLAY, code)?.replace(/\s/g, '')]);
  const replays = codes.filter(([, code]) => code);
  if (!v.is(JsonObject, parts.replays)) damagedParts.add(REPLAY.name);

  if (isNewer) return 'newer';
  if (!records && !settings.value && !history) return 'damaged';
  const damage = {
    parts: [...damagedParts],
    games: (written?.games.length ?? 0) - (history?.games.length ?? 0) + waiting.length - unfinished.length,
    replays: envelopes.length - replays.length,
    settings: settings.replaced,
  };
  return {
    records,
    settings: settings.value,
    history,
    unfinished,
    replays: Object.fromEntries(replays),
    mergeable,
    damage,
  };
}

function validAndUnique<T extends { readonly id: string }>(games: readonly (T | undefined)[]): T[] {
  return [...new Map(games.filter((game) => game !== undefined).map((game) => [game.id, game])).values()];
}

function repairSettings(written: StoredSettings | undefined): { value?: StoredSettings; replaced: number } {
  if (!written) return { replaced: 0 };
  const replaced = Object.entries(settingsOf(written)).filter(
    ([name, value]) => name in written && !isDeepEqual(written[name], value),
  );
  return { value: { ...written, ...Object.fromEntries(replaced) }, replaced: replaced.length };
}
