// The bytes of a round's link. docs/rounds.md has the layout of each format.
import { PACES, RULES_VERSION } from '../engine/rules.ts';
import { ByteReader, uint32, varint } from './bytes.ts';
import type { Placements } from './coded-placements.ts';
import { type CodeFault, fromBase64Url, toBase64Url } from './frame.ts';
import { MAX_PIECES } from './log.ts';
import { MAX_NICKNAME_BYTES, tidyNickname } from './nickname.ts';
import { ENDED, type RoundKey, roundAt } from './round-key.ts';
import { anonymousRow, type Result, type Row, resultIn } from './row.ts';

/** A season as its sender knows it. Its key is the first round's. */
export interface RoundLink extends RoundKey {
  /** The number of the open round, or `ENDED`. */
  readonly stage: number;
  /** The sender's comes first. */
  readonly rows: readonly [Row, ...Row[]];
  /** The sender's best finished game of the latest round. Their row may be higher, if a better one was not finished. */
  readonly placements?: Placements | undefined;
  /** Whether rows were left out for lack of room. */
  readonly isCut?: boolean | undefined;
}

export const MAX_LINK_ROWS = 30;
/** Of one result. */
const MAX_ALIASES = 8;
const [MAX_UINT16, MAX_UINT32] = [0xffff, 0xffffffff];
/** Added to the stage. */
const CUT = 128;

/** Writes format 3. */
export function writeBody({ seed, pace, stage, rows, placements, isCut }: RoundLink): number[] {
  return [
    RULES_VERSION,
    PACES.indexOf(pace),
    ...uint32(seed),
    ...varint(placements?.pieces ?? 0),
    stage + (isCut ? CUT : 0),
    rows.length,
    ...rows.flatMap((row) => writeRow(row, roundAt(stage))),
    ...(fromBase64Url(placements?.code ?? '') ?? []),
  ];
}

function writeRow(row: Row, rounds: number): number[] {
  const name = new TextEncoder().encode(tidyNickname(row.nickname));
  const results = Array.from({ length: rounds }, (_, index) => writeResult(resultIn(row, index + 1), rounds));
  return [...writeId(row.id), ...varint(Math.min(row.revision, MAX_UINT16)), name.length, ...name, ...results.flat()];
}

function writeResult(result: Result | undefined, latestRound: number): number[] {
  if (!result) return [0];
  const aliases = result.aliases?.slice(0, MAX_ALIASES) ?? [];
  return [
    ...varint(2 * (Math.min(result.score, MAX_UINT32) + 1) + Number(aliases.length > 0)),
    ...(result.round === latestRound ? varint(Math.min(result.attempt, MAX_UINT16)) : []),
    ...(aliases.length > 0 ? [aliases.length, ...aliases.flatMap(writeId)] : []),
  ];
}

function writeId(id: string): number[] {
  return uint32(Number.parseInt(id, 16));
}

/** Reads any format, and decodes no placement. Those do not state their score, so `score` stands in for it. */
export function readBody(version: number, body: Uint8Array, score = 0): RoundLink | CodeFault {
  const bytes = new ByteReader(body);
  const [rules, pace, seed] = [bytes.uint(1), PACES[bytes.uint(1)], bytes.uint(4)];
  if (rules > RULES_VERSION) return 'newer';
  if (rules !== RULES_VERSION || !pace) return 'altered';
  const pieces = version < 3 ? bytes.uint(2) : bytes.varint();
  const stageByte = version < 3 ? 1 : bytes.uint(1);
  const count = version < 2 ? 1 : bytes.uint(1);
  if (pieces > MAX_PIECES || count > MAX_LINK_ROWS) return 'tooLong';
  const stage = stageByte % CUT;
  if (stage < 1 || stage > ENDED) return 'altered';

  const readPlacements = (): Placements | undefined => {
    bytes.require(pieces > 0 === bytes.rest().length > 0);
    return pieces > 0 ? { score, pieces, code: toBase64Url([...bytes.rest()]) } : undefined;
  };
  if (version === 1) {
    const [attempt, nickname, placements] = [bytes.uint(2), readNickname(bytes, 255), readPlacements()];
    if (!bytes.isValid || !placements || attempt === 0) return 'altered';
    return { seed, pace, stage, rows: [anonymousRow(placements, nickname, attempt)], placements, isCut: true };
  }

  const rows = Array.from({ length: count }, () => (version === 2 ? readRow2(bytes) : readRow(bytes, roundAt(stage))));
  const placements = readPlacements();
  const [sender, ...others] = rows;
  if (!bytes.isValid || !sender?.revision || new Set(rows.map(({ id }) => id)).size < count) return 'altered';
  // Format 2 does not say, so a full link may have been cut.
  const isCut = version === 2 ? count === MAX_LINK_ROWS : stageByte >= CUT;
  return { seed, pace, stage, rows: [sender, ...others], placements, isCut };
}

function readRow(bytes: ByteReader, rounds: number): Row {
  const [id, revision, nickname] = [readId(bytes), bytes.varint(), readNickname(bytes)];
  bytes.require(revision <= MAX_UINT16);
  const results = Array.from({ length: rounds }, (_, index) => readResult(bytes, index + 1, rounds));
  return { id, nickname, revision, results: results.filter((result) => !!result) };
}

function readResult(bytes: ByteReader, round: number, latestRound: number): Result | undefined {
  const head = bytes.varint();
  if (head === 0) return undefined;
  const result = { round, score: Math.floor(head / 2) - 1, attempt: round === latestRound ? bytes.varint() : 0 };
  bytes.require(result.score >= 0 && result.score <= MAX_UINT32 && result.attempt <= MAX_UINT16);
  if (head % 2 === 0) return result;
  const length = bytes.uint(1);
  bytes.require(length > 0 && length <= MAX_ALIASES);
  return { ...result, aliases: Array.from({ length }, () => readId(bytes)) };
}

function readRow2(bytes: ByteReader): Row {
  const [id, score, attempt, revision] = [readId(bytes), bytes.uint(4), bytes.uint(2), bytes.uint(2)];
  bytes.require(attempt > 0);
  return { id, nickname: readNickname(bytes), revision, results: [{ round: 1, score, attempt }] };
}

function readId(bytes: ByteReader): string {
  return bytes.uint(4).toString(16).padStart(8, '0');
}

function readNickname(bytes: ByteReader, maxBytes = MAX_NICKNAME_BYTES): string {
  const length = bytes.uint(1);
  bytes.require(length <= maxBytes);
  return tidyNickname(new TextDecoder().decode(bytes.take(length)));
}
