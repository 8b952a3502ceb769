import * as v from 'valibot';
import { Fields, JsonObject } from '../model/json.ts';
import { isIntact } from '../replay/code.ts';
import { APP, findBackupJson, type TextFault } from './backup-text.ts';
import { type Format, fromEnvelope, toEnvelope } from './format.ts';
import { REPLAY } from './history.ts';
import { Bundle, type Kind } from './kind.ts';
import { EXPORTED_KINDS } from './kinds.ts';
import { convertBackup } from './migrations/backup.ts';
import { integer } from './schema.ts';
import { isShallow, SETTINGS } from './settings.ts';

const VERSION = 2;

export type BackupFault = TextFault | 'tooDeep' | 'newer';

/** How many records of each kind were invalid, and were left out. Infinity stands for all that the file had. */
export type Damage = ReadonlyMap<string, number>;

export interface BackupReader {
  /** An invalid value counts as `count` lost records. */
  parse<T>(format: Format<T>, envelope: unknown, count?: number): T | undefined;
  lost(name: string, count?: number): void;
}

/** Each record has its own line and its own envelope, so it is migrated as in storage, and is damaged alone. */
export function linesOf<T>(kind: Kind<T>, records: readonly T[]): string {
  const json = records.map((record) => JSON.stringify({ kind: kind.name, ...toEnvelope(kind, record) })).join(',\n');
  // Plain ASCII, which no change of encoding can harm.
  return json.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The parts of a backup's file, from texts that `linesOf` gave. */
export function backupParts(texts: readonly string[]): string[] {
  const lines = texts.filter(Boolean).flatMap((text, at) => (at > 0 ? [',\n', text] : [text]));
  return [`{\n"app": "${APP}",\n"version": ${VERSION},\n"data": [\n`, ...lines, '\n]\n}\n'];
}

/** Takes all that is valid, and counts the rest. After each record it yields the share that it has read. */
export function* readBackup(text: string): Generator<number, { bundle: Bundle; damage: Damage } | BackupFault> {
  const json = findBackupJson(text);
  if (typeof json === 'string') return json;
  const file = v.safeParse(v.object({ version: integer(1), data: v.unknown() }), json);
  if (!file.success) return 'damaged';
  const { version, data } = file.output;
  if (version > VERSION) return 'newer';

  const damage = new Map<string, number>();
  let fault: BackupFault | undefined;
  const reader: BackupReader = {
    lost: (name, count = Number.POSITIVE_INFINITY) => damage.set(name, (damage.get(name) ?? 0) + count),
    parse(format, envelope, count) {
      const parsed = fromEnvelope(format, envelope);
      if ('value' in parsed) return parsed.value;
      if (parsed.fault === 'newer') fault = 'newer';
      if (format === SETTINGS && !isShallow(v.parse(Fields, envelope).data)) fault = 'tooDeep';
      reader.lost(format.name, count);
      return undefined;
    },
  };

  let bundle: Bundle | undefined;
  if (version === 1 && v.is(JsonObject, data)) bundle = convertBackup(v.parse(Fields, data), reader);
  else if (version === VERSION && Array.isArray(data)) bundle = yield* readRecords(data, reader);
  return fault ?? (bundle?.kinds.length ? { bundle, damage } : 'damaged');
}

function* readRecords(lines: readonly unknown[], reader: BackupReader): Generator<number, Bundle> {
  const bundle = new Bundle();
  const isWhole = (record: unknown): boolean => {
    const { code } = v.parse(Fields, record);
    return typeof code !== 'string' || isIntact(code);
  };
  for (const [at, line] of lines.entries()) {
    const name = v.parse(Fields, line).kind;
    const kind = EXPORTED_KINDS.find((each) => each.name === name);
    const record = kind && reader.parse(kind, line, 1);
    if (!kind || (kind === REPLAY && !isWhole(record))) reader.lost(kind?.name ?? 'unknown', 1);
    else bundle.add(kind, record);
    yield at / lines.length;
  }
  return bundle;
}
