import * as v from 'valibot';
import type { History } from '../model/history.ts';
import type { Records } from '../model/records.ts';
import { type StoredSettings, settingsOf } from '../model/settings.ts';
import { isRecord } from '../model/unknown.ts';
import { type Envelope, type Format, open, seal } from './format.ts';
import { HISTORY, REPLAY } from './history.ts';
import { MatchId } from './match.ts';
import { RECORDS } from './records.ts';
import { SETTINGS } from './settings.ts';
import { textOf } from './text-file.ts';

export const MAX_BACKUP_BYTES = 5_000_000;

export interface Backup {
  readonly records: Records;
  readonly settings: StoredSettings;
  readonly history: History;
  /** Replay codes, by the id of their game. */
  readonly replays: Readonly<Record<string, string>>;
}

export interface OpenedBackup extends Backup {
  /** Settings that the file got wrong, and that took their defaults. */
  readonly badSettings: number;
}

export type BackupFault = 'empty' | 'tooBig' | 'foreign' | 'cut' | 'damaged' | 'newer';

const APP = 'blocos-de-bolso';

/** Each part keeps its own envelope, so it goes through the same migrations as in storage. */
const PartsSchema = v.object({
  records: v.unknown(),
  settings: v.unknown(),
  history: v.unknown(),
  replays: v.record(MatchId, v.unknown()),
});
const BACKUP: Format<v.InferOutput<typeof PartsSchema>> = { name: 'backup', migrations: [], schema: PartsSchema };

/** Plain ASCII, which no change of encoding can harm. */
export function writeBackup({ records, settings, history, replays }: Backup): string {
  const sealed = Object.entries(replays).map(([id, code]): [string, Envelope] => [id, seal(REPLAY, code)]);
  const parts = {
    records: seal(RECORDS, records),
    settings: seal(SETTINGS, settings),
    history: seal(HISTORY, history),
    replays: Object.fromEntries(sealed),
  };
  const json = JSON.stringify({ app: APP, ...seal(BACKUP, parts) }, undefined, 1);
  return `${json.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}

export function readBackup(bytes: Uint8Array): OpenedBackup | BackupFault {
  if (bytes.length > MAX_BACKUP_BYTES) return 'tooBig';
  const text = textOf(bytes).trim();
  if (text === '') return 'empty';

  const json = parseJson(text) ?? parseJson(tidied(text));
  if (json === undefined) return faultOfBroken(text);
  if (!v.is(v.object({ app: v.literal(APP) }), json)) return 'foreign';

  const file = open(BACKUP, () => json);
  if ('fault' in file) return file.fault;

  const faults = new Set<BackupFault>();
  function part<T>(format: Format<T>, envelope: unknown): T {
    const opened = open(format, () => envelope);
    if ('fault' in opened) faults.add(opened.fault);
    // A part that failed has no value, but then neither is the backup returned.
    return (opened as { value: T }).value;
  }
  const { records, settings, history, replays } = file.value;
  const backup = {
    records: part(RECORDS, records),
    settings: part(SETTINGS, settings),
    history: part(HISTORY, history),
    replays: Object.fromEntries(Object.entries(replays).map(([id, code]) => [id, part(REPLAY, code)])),
  };
  if (faults.size > 0) return faults.has('newer') ? 'newer' : 'damaged';

  const written = backup.settings;
  const replaced = Object.entries(settingsOf(written)).filter(
    ([name, value]) => name in written && canonical(written[name]) !== canonical(value),
  );
  return { ...backup, settings: { ...written, ...Object.fromEntries(replaced) }, badSettings: replaced.length };
}

/** JSON in which the order of keys makes no difference. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, inner) => (isRecord(inner) ? Object.entries(inner).sort() : inner));
}

/** Undoes what editors and chats do to pasted text: words or a code fence around it, curled quotes, no-break spaces. */
function tidied(text: string): string {
  const object = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  return object.replace(/[“”]/g, '"').replaceAll('\u00a0', ' ');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function faultOfBroken(text: string): BackupFault {
  const opened = text.split('{').length;
  if (text.startsWith('{') && opened > text.split('}').length) return 'cut';
  return text.includes(`"${APP}"`) ? 'damaged' : 'foreign';
}
