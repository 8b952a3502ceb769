import { isolated } from '../replay/nickname.ts';
import { MAX_LINK_ROWS, type RoundLink, type Row } from '../replay/round-link.ts';
import { compareRows, mergePlayer, OWN, type Player, type Round } from './round.ts';
import type { Mark, Target } from './target.ts';

/** Who the player is in one round. */
export interface Identity {
  /** The id that their row is sent with. */
  readonly id: string;
  /** That id, and those from the secrets that backups brought. */
  readonly ids: readonly string[];
  /** The checksums of the format 1 links that they sent. */
  readonly sent: readonly string[];
  readonly nickname: string;
}

export interface TableRow extends Player {
  /** From 1. Equal scores share a place, and the places after them are skipped. */
  readonly place: number;
  readonly isTied: boolean;
  readonly isOwn: boolean;
  /** What the screen calls the player: never empty, and safe inside a sentence. */
  readonly name: string;
}

/** Best first. */
export type Table = readonly TableRow[];

const OWN_NAME = 'Você';
const NO_NAME = 'Alguém';

/** The table that the player sees, without the rows that they hid. */
export function tableOf(round: Round, identity: Identity): Table {
  const players = playersOf(round, identity).filter(({ hidden }) => !hidden);
  const names = namesOf(
    players.filter(({ id }) => id !== identity.id),
    [OWN_NAME],
  );
  return players.map((player) => ({
    ...player,
    place: 1 + players.findIndex(({ score }) => score === player.score),
    isTied: players.some((other) => other !== player && other.score === player.score),
    isOwn: player.id === identity.id,
    name: names.get(player.id) ?? OWN_NAME,
  }));
}

export function hiddenPlayers(round: Round, identity: Identity): Player[] {
  return playersOf(round, identity).filter(({ hidden }) => hidden);
}

export function isOwnRow({ id, checksum }: Player, { ids, sent }: Identity): boolean {
  return id === OWN || ids.includes(id) || (!!checksum && sent.includes(checksum));
}

export function ownRowOf(table: Table): TableRow | undefined {
  return table.find(({ isOwn }) => isOwn);
}

export function othersIn(table: Table): TableRow[] {
  return table.filter(({ isOwn }) => !isOwn);
}

/** Whose game the gap follows: the best one known, which is the leader's if this device has it. */
export function bestRunRow(table: Table): TableRow | undefined {
  const best = Math.max(...table.map(({ run }) => run?.score ?? -1));
  return table.find(({ run }) => run?.score === best);
}

/** What a game of the round is played against: everyone's best, and the player's own from their other attempts. */
export function rivalIn({ attempts }: Round, table: Table, gameId?: string): Target | undefined {
  const own = ownRowOf(table);
  const ownBest = attempts.some(({ id, score }) => id === gameId && score === own?.score)
    ? Math.max(0, ...attempts.filter(({ id }) => id !== gameId).map(({ score }) => score))
    : own?.score;
  const followed = bestRunRow(table);
  const markOf = (row: TableRow | undefined, mark: Mark): Mark =>
    row === followed ? { ...mark, isFollowed: true } : mark;
  const marks = othersIn(table).map((row) => markOf(row, { name: row.name, score: row.score }));
  if (ownBest) marks.push(markOf(own, { score: ownBest }));
  const [leader] = marks.sort((a, b) => b.score - a.score);
  return leader && { score: leader.score, marks };
}

/** The link that the player would send: their row, then the best others. Nothing until they have played. */
export function linkOf({ seed, pace }: Round, table: Table): RoundLink | undefined {
  const own = ownRowOf(table);
  if (!own) return undefined;
  const rowOf = ({ id, nickname, revision, score, attempt }: Row): Row => ({ id, nickname, revision, score, attempt });
  const others = othersIn(table).slice(0, MAX_LINK_ROWS - 1);
  return { seed, pace, rows: [rowOf(own), ...others.map(rowOf)], run: own.run };
}

/** Whether others have played, and the player has something better than they last sent. */
export function hasUnsentBest({ sentScore = -1 }: Round, table: Table): boolean {
  const own = ownRowOf(table);
  return !!own && own.score > sentScore && (table.length > 1 || sentScore >= 0);
}

/** A different name for each row, by id. Equal ones are numbered in the order of their ids, which no score changes. */
export function namesOf(rows: readonly Row[], reserved: readonly string[] = []): Map<string, string> {
  const taken = new Set(reserved);
  const names = new Map<string, string>();
  for (const { id, nickname } of [...rows].sort((a, b) => (a.id < b.id ? -1 : 1))) {
    const base = isolated(nickname) || NO_NAME;
    let name = base;
    for (let number = 2; taken.has(name); number++) name = `${base} (${number})`;
    taken.add(name);
    names.set(id, name);
  }
  return names;
}

/** One row a person, best first, with the player's own under the id and the nickname that it is sent with. */
function playersOf(round: Round, identity: Identity): Player[] {
  const isOwn = (player: Player): boolean => isOwnRow(player, identity) || isOwnAnonymousRow(player, round, identity);
  const [first, ...more] = round.players.filter(isOwn);
  const own = first ? [withIdentity(more.reduce(mergePlayer, first), identity)] : [];
  const others = round.players.filter((player) => !isOwn(player));

  // A row from a format 1 link is merged into the same result under its player's id, which gets its placements.
  const covers = (player: Player, other: Player): boolean =>
    player.revision > 0 &&
    other.revision === 0 &&
    player.nickname === other.nickname &&
    player.score === other.score &&
    player.attempt === other.attempt;
  const distinct = others
    .filter((other) => !others.some((player) => covers(player, other)))
    .map((player) => others.filter((other) => covers(player, other)).reduce(mergePlayer, player));
  return [...own, ...distinct].sort(compareRows);
}

/** A friend may pass on the row that they made of the player's format 1 link, after the player has beaten it. */
function isOwnAnonymousRow(row: Player, { attempts }: Round, { nickname }: Identity): boolean {
  // A row that came with its game was not passed on. It is from a link that the player did not send, and so a tie.
  return row.revision === 0 && !row.run && row.nickname === nickname && attempts[row.attempt - 1]?.score === row.score;
}

function withIdentity(own: Player, { id, nickname }: Identity): Player {
  const isRenamed = own.revision === 0 || own.nickname !== nickname;
  return { ...own, id, nickname, revision: own.revision + Number(isRenamed), hidden: false };
}
