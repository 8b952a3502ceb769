import { PACES, RULES_VERSION } from '../engine/rules.ts';
import { checksum } from './checksum.ts';
import {
  CHECKSUM_LENGTH,
  type CodeFault,
  type Frame,
  type Framing,
  frame,
  framesIn,
  fromBase64Url,
  toBase64Url,
} from './frame.ts';
import { MAX_PIECES } from './log.ts';
import { MAX_NICKNAME_BYTES, tidyNickname } from './nickname.ts';
import { playRun, type RoundKey, type Run } from './run.ts';

/** One player's best score in a round. */
export interface Row {
  /** Eight hexadecimal digits. */
  readonly id: string;
  /** Empty if none was given. */
  readonly nickname: string;
  /** Rises when the nickname changes. It is 0 in a row made from a format 1 link or a replay, which name no player. */
  readonly revision: number;
  readonly score: number;
  /** Which of the player's games with these pieces made the score, counting from 1. */
  readonly attempt: number;
}

export interface RoundLink extends RoundKey {
  /** The sender's comes first. */
  readonly rows: readonly [Row, ...Row[]];
  /** The sender's best finished game. Their row may be higher, if a better attempt was not finished. */
  readonly run?: Run | undefined;
  /** Format 1 only: it has no player's id, so a sender knows their own link by this. */
  readonly checksum?: string;
}

export interface ReceivedLink extends RoundLink {
  /** What follows the `#`. */
  readonly code: string;
}

export const MAX_LINK_ROWS = 30;
export const MAX_LINKS_IN_TEXT = 1000;

const FRAMING: Framing = { name: 'desafio', version: 2, maxBodyLength: 3 * MAX_PIECES };
const HEADER_BYTES = 9;
const ROW_BYTES = 13;
const FORMAT_1_HEADER_BYTES = 11;
const [MAX_UINT16, MAX_UINT32] = [0xffff, 0xffffffff];

/** Writes format 2. docs/rounds.md has the layout of both formats. */
export function encodeLink({ seed, pace, rows, run }: RoundLink): string {
  const header = new DataView(new ArrayBuffer(HEADER_BYTES));
  header.setUint8(0, RULES_VERSION);
  header.setUint8(1, PACES.indexOf(pace));
  header.setUint32(2, seed);
  header.setUint16(6, run?.pieces ?? 0);
  header.setUint8(8, rows.length);
  const placements = fromBase64Url(run?.placements ?? '') ?? [];
  return frame(FRAMING, [...new Uint8Array(header.buffer), ...rows.flatMap(encodeRow), ...placements]);
}

function encodeRow({ id, score, attempt, revision, nickname }: Row): number[] {
  const name = new TextEncoder().encode(tidyNickname(nickname));
  const fields = new DataView(new ArrayBuffer(ROW_BYTES));
  fields.setUint32(0, Number.parseInt(id, 16));
  fields.setUint32(4, Math.min(score, MAX_UINT32));
  fields.setUint16(8, Math.min(attempt, MAX_UINT16));
  fields.setUint16(10, Math.min(revision, MAX_UINT16));
  fields.setUint8(12, name.length);
  return [...new Uint8Array(fields.buffer), ...name];
}

/** Every link in a text, or why it is refused. Each game is played to check it. Yields at each piece. */
export function* decodeLinks(text: string): Generator<void, (ReceivedLink | CodeFault)[] | 'tooMany'> {
  const frames: (Frame | CodeFault)[] = [];
  for (const found of framesIn(FRAMING, text)) {
    if (frames.push(found) > MAX_LINKS_IN_TEXT) return 'tooMany';
    yield;
  }
  const links: (ReceivedLink | CodeFault)[] = [];
  for (const found of frames) {
    const link = typeof found === 'string' ? found : parse(found, 0);
    links.push(typeof link === 'string' ? link : yield* verify(link));
  }
  return links;
}

/** A format 1 code that was checked when it was stored, with the score that it gave then. */
export function decodeStoredLink(code: string, score: number): RoundLink | undefined {
  const [found] = framesIn(FRAMING, code);
  const link = typeof found === 'object' ? parse(found, score) : undefined;
  return typeof link === 'object' ? link : undefined;
}

/** The row for a game whose player has no id. Every device makes the same row of the same game. */
export function anonymousRow({ placements, score }: Run, nickname = '', attempt = 1): Row {
  return { id: checksum(placements), nickname, revision: 0, score, attempt };
}

/** The placements do not state their score, so `runScore` stands in for it. */
function parse({ version, body, code }: Frame, runScore: number): ReceivedLink | CodeFault {
  if (body.length <= FORMAT_1_HEADER_BYTES) return 'altered';
  const view = new DataView(body.buffer);
  const [rules, pace, pieces] = [view.getUint8(0), PACES[view.getUint8(1)], view.getUint16(6)];
  if (rules > RULES_VERSION) return 'newer';
  if (rules !== RULES_VERSION || !pace) return 'altered';
  if (pieces > MAX_PIECES || (version === 2 && view.getUint8(8) > MAX_LINK_ROWS)) return 'tooLong';

  const runFrom = (at: number): Run => ({ score: runScore, pieces, placements: toBase64Url([...body.subarray(at)]) });
  const key = { code, seed: view.getUint32(2), pace };
  if (version === 1) {
    const [attempt, end] = [view.getUint16(8), FORMAT_1_HEADER_BYTES + view.getUint8(10)];
    if (attempt === 0 || end >= body.length) return 'altered';
    const run = runFrom(end);
    const row = anonymousRow(run, nicknameAt(body, FORMAT_1_HEADER_BYTES, end), attempt);
    return { ...key, run, rows: [row], checksum: code.slice(-CHECKSUM_LENGTH) };
  }

  const table = parseRows(body, view.getUint8(8));
  if (!table || pieces > 0 !== table.end < body.length) return 'altered';
  return { ...key, rows: table.rows, run: pieces > 0 ? runFrom(table.end) : undefined };
}

function parseRows(body: Uint8Array, count: number): { rows: RoundLink['rows']; end: number } | undefined {
  const view = new DataView(body.buffer);
  const rows: Row[] = [];
  let end = HEADER_BYTES;
  while (rows.length < count) {
    const at = end;
    const nameLength = body[at + ROW_BYTES - 1] ?? 0;
    end = at + ROW_BYTES + nameLength;
    if (end > body.length || nameLength > MAX_NICKNAME_BYTES) return undefined;
    const row = {
      id: view.getUint32(at).toString(16).padStart(8, '0'),
      score: view.getUint32(at + 4),
      attempt: view.getUint16(at + 8),
      revision: view.getUint16(at + 10),
      nickname: nicknameAt(body, at + ROW_BYTES, end),
    };
    if (row.attempt === 0 || rows.some(({ id }) => id === row.id)) return undefined;
    rows.push(row);
  }
  const [sender, ...others] = rows;
  return sender?.revision ? { rows: [sender, ...others], end } : undefined;
}

function nicknameAt(body: Uint8Array, start: number, end: number): string {
  return tidyNickname(new TextDecoder().decode(body.subarray(start, end)));
}

/** Plays the link's game, which proves it and gives its score. */
function* verify(link: ReceivedLink): Generator<void, ReceivedLink | CodeFault> {
  if (!link.run) return link;
  const score = (yield* playRun(link, link.run))?.at(-1)?.score;
  if (score === undefined) return 'altered';
  const [sender] = link.rows;
  const run = { ...link.run, score };
  // A format 1 link states no score.
  if (link.checksum) return { ...link, run, rows: [{ ...sender, score }] };
  return score <= sender.score ? { ...link, run } : 'altered';
}
