import { ENDED, keyOfRound, type RoundKey, roundAt } from '../../replay/round-key.ts';
import { type Result, resultIn } from '../../replay/row.ts';
import { type Leaderboard, leaderboardOf } from './leaderboard.ts';
import { type Named, named, OWN_NAME, signatureOf } from './names.ts';
import { type Attempts, countsIn, type Identity, peopleIn } from './people.ts';
import { isGuest, isOn, mergeResults } from './player.ts';
import type { Season } from './season.ts';
import { type Standing, standingsOf } from './standings.ts';

/** A season as the player sees it. */
export interface SeasonView {
  readonly record: Season;
  /** The number of the latest round. */
  readonly round: number;
  readonly isOver: boolean;
  /** With no results until they have played. */
  readonly own: Named;
  /** The ids of the stored rows that are the player's. */
  readonly ownIds: readonly string[];
  /** Everyone with a result, but those who are hidden. */
  readonly players: readonly Named[];
  readonly hidden: readonly Named[];
  readonly standings: readonly Standing[];
  readonly attempts: Attempts;
  /** The player's results as the group has them. */
  readonly told: readonly Result[];
}

/** A later round's pieces may also be the first round of another season, which a newcomer began from a replay. */
export interface RoundAddress extends RoundKey {
  readonly isFirst?: boolean;
}

export interface RoundView {
  readonly season: SeasonView;
  readonly key: RoundAddress;
  /** From 1. */
  readonly number: number;
  readonly isClosed: boolean;
  readonly leaderboard: Leaderboard;
  readonly attempts: Attempts[number];
}

export function viewOf(record: Season, identity: Identity, attempts: Attempts): SeasonView {
  const round = roundAt(record.stage);
  const people = peopleIn(record, identity, attempts.slice(0, round));
  const { nickname } = people.own;
  const label = { nickname, number: nickname === record.own.nickname ? record.own.number : undefined };
  const others = named(people.others, label).filter((player) => record.stage === 1 || !isGuest(player));
  const own = { ...people.own, number: signatureOf(label, others).number, name: OWN_NAME, isOwn: true };
  const players = [own, ...others].filter(({ results, hidden }) => results.length > 0 && !isOn(hidden));
  return {
    record,
    round,
    isOver: record.stage === ENDED,
    own,
    ownIds: [own.id, ...people.ownRows.map(({ id }) => id)],
    players,
    hidden: others.filter(({ hidden }) => isOn(hidden)),
    standings: standingsOf(
      players.filter((player) => !isGuest(player)),
      round,
    ),
    attempts,
    told: mergeResults(record.sent.results, ...people.ownRows.filter((row) => !isGuest(row)).map((row) => row.results)),
  };
}

export function roundOf(season: SeasonView, number = season.round): RoundView {
  return {
    season,
    key: { ...keyOfRound(season.record, number), isFirst: number === 1 },
    number,
    isClosed: number < season.record.stage,
    leaderboard: leaderboardOf(season.players, number),
    attempts: season.attempts[number - 1] ?? [],
  };
}

/** A lone round is just a challenge: the season shows from its second round. */
export function showsSeason({ round }: SeasonView): boolean {
  return round > 1;
}

/** Whether the table takes a game's score. With no `gameId`, that of a game begun now. */
export function counts({ season, number, attempts }: RoundView, gameId = ''): boolean {
  const index = attempts.findIndex(({ id }) => id === gameId);
  return countsIn(season.record, number, gameId, index < 0 ? attempts.length : index);
}

/** The player's results that are better than what the group has. */
export function unsentResults({ own, told }: SeasonView): Result[] {
  return own.results.filter(({ round, score }) => score > (resultIn({ results: told }, round)?.score ?? -1));
}

export function isEndUnsent({ isOver, record }: SeasonView): boolean {
  return isOver && Math.max(record.heardStage, record.sent.stage) < ENDED;
}

/** Whether there is a group, and it has yet to hear of a score or of the season's end. */
export function hasUnsent(view: SeasonView): boolean {
  const { record, players } = view;
  const hasGroup = record.isForGroup || record.sent.count > 0 || players.some(({ isOwn }) => !isOwn);
  return hasGroup && (unsentResults(view).length > 0 || isEndUnsent(view));
}

/** Whether the player may close the open round: they have a score in it, and someone else has too. */
export function canClose({ isOver, standings, round }: SeasonView): boolean {
  const played = standings.filter((player) => resultIn(player, round));
  return !isOver && played.length > 1 && played.some(({ isOwn }) => isOwn);
}

/** Who played the last round, and has no score in the open one. */
export function awaited({ standings, round }: SeasonView): Standing[] {
  return standings.filter((player) => resultIn(player, round - 1) && !resultIn(player, round));
}

/** The record, with the number that each player's name was given, so that they keep it. */
export function withNames({ record, players, hidden }: SeasonView): Season {
  const numbers = new Map([...players, ...hidden].map(({ id, number }) => [id, number]));
  return { ...record, players: record.players.map((row) => ({ ...row, number: row.number ?? numbers.get(row.id) })) };
}
