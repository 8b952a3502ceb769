// Who each row belongs to. Nothing else decides this, and nothing that it decides is stored.
import { asSeen } from '../../replay/nickname.ts';
import { resultIn } from '../../replay/row.ts';
import type { Attempt } from '../attempts.ts';
import { greater } from '../json.ts';
import { type KnownResult, mergeEntries, mergeResults, type Player, union } from './player.ts';
import type { Season } from './season.ts';

/** Who the player is in one season. */
export interface Identity {
  /** From this device's own secret. Their row is always sent with it. */
  readonly id: string;
  /** From the secrets of other devices, which backups brought. Someone else may have such a device by now. */
  readonly earlierIds: readonly string[];
  /** The checksums of the format 1 links that they sent. */
  readonly sentLinks: readonly string[];
  readonly nickname: string;
  /** The one that `nickname` is about to replace. */
  readonly formerNickname?: string | undefined;
}

/** The player's games in each round, in the order begun. */
export type Attempts = readonly (readonly Pick<Attempt, 'id' | 'score' | 'over'>[])[];

export interface People {
  readonly own: Player;
  /** One for each other person who has a result. */
  readonly others: readonly Player[];
  /** The stored rows that are the player's. */
  readonly ownRows: readonly Player[];
}

export function peopleIn(season: Season, identity: Identity, attempts: Attempts): People {
  const ownRows = season.players.filter((player) => isOwnRow(player, season, identity, attempts));
  const rest = season.players.filter((player) => !ownRows.includes(player));
  const claimants = rest.map((player) => withAnonymousRows(player, rest));
  const [own, ...others] = withoutClaimed([ownPlayer(season, identity, attempts, ownRows), ...claimants]);
  return { own: own as Player, others: others.filter(({ results }) => results.length > 0), ownRows };
}

/** In a closed round, only the first attempt counts, and any that was begun in time. */
export function countsIn({ stage, begunInTime }: Season, round: number, id: string, index: number): boolean {
  return round >= stage || index === 0 || begunInTime.includes(id);
}

function isOwnRow(row: Player, { own }: Season, identity: Identity, [firstRound = []]: Attempts): boolean {
  if (row.id === identity.id) return true;
  const isNamed = (...names: (string | undefined)[]): boolean =>
    names.some((name) => name !== undefined && asSeen(name) === asSeen(row.nickname));

  if (row.revision === 0) {
    if (row.checksum && identity.sentLinks.includes(row.checksum)) return true;
    // A friend has passed on the row that they made of the player's replay or format 1 link. A firsthand one is a tie.
    const result = resultIn(row, 1);
    if (!result || result.isFirsthand) return false;
    const games = row.nickname && result.attempt ? firstRound.slice(result.attempt - 1, result.attempt) : firstRound;
    return isNamed('', identity.nickname) && games.some(({ score }) => score === result.score);
  }

  // Another device's row is the player's only while it bears their name. Under another, that device has changed hands.
  if (identity.earlierIds.includes(row.id)) return isNamed(identity.nickname, identity.formerNickname, own.nickname);
  const ownIds = [identity.id, ...identity.earlierIds, ...aliasesOf(own)];
  return [row.id, ...aliasesOf(row)].some((id) => ownIds.includes(id)) && isNamed(identity.nickname);
}

function aliasesOf({ results }: Pick<Player, 'results'>): string[] {
  return results.flatMap(({ aliases = [] }) => aliases);
}

/** The best of the player's attempts and of all their rows, under this device's id and their present nickname. */
function ownPlayer(season: Season, { id, nickname }: Identity, attempts: Attempts, rows: readonly Player[]): Player {
  const played = attempts.flatMap((games, at) =>
    games
      .map(({ score }, index) => ({ round: at + 1, score, attempt: index + 1 }))
      .filter((_, index) => countsIn(season, at + 1, games[index]?.id ?? '', index)),
  );
  const known = rows
    .map((row) => ({ ...row, results: row.results.map((result) => withAliases(result, [row.id])) }))
    .reduce(mergeEntries, season.own);
  const results = mergeResults(known.results, played).map((result) => {
    const aliases = result.aliases?.filter((alias) => alias !== id) ?? [];
    return { ...result, aliases: aliases.length > 0 ? aliases : undefined };
  });
  const isLatest = rows.every((row) => row.id === id || row.revision < known.revision);
  const isUnchanged = known.revision > 0 && known.nickname === nickname && isLatest;
  return { id, nickname, revision: known.revision + Number(!isUnchanged), results };
}

function withAliases(result: KnownResult, ids: readonly string[]): KnownResult {
  return ids.length > 0 ? { ...result, aliases: union(result.aliases, ids) } : result;
}

/** An anonymous row is taken for a player who has its score and, if it has a name, that name and attempt. */
function withAnonymousRows(player: Player, rows: readonly Player[]): Player {
  const first = resultIn(player, 1);
  if (player.revision === 0 || !first) return player;
  const same = rows.filter(({ revision, nickname, results: [result] }) => {
    if (revision > 0 || result?.score !== first.score) return false;
    const isSameAttempt = result.attempt === first.attempt || !result.attempt || !first.attempt;
    return !nickname || (nickname === player.nickname && isSameAttempt);
  });
  const claimed = withAliases(
    first,
    same.map(({ id }) => id),
  );
  return { ...player, results: player.results.map((result) => (result === first ? claimed : result)) };
}

/**
 * Drops each result that another row claims as its own, and gives that row its placements. A claim covers no higher
 * score, so what a phone's next owner plays is never lost or credited to the last.
 */
function withoutClaimed(players: readonly Player[]): Player[] {
  const claimants = players.filter((player) => aliasesOf(player).length > 0);
  const claims = (claimant: Player, player: Player, result: KnownResult): boolean => {
    const claim = resultIn(claimant, result.round);
    if (claimant === player || !claim?.aliases?.includes(player.id) || claim.score < result.score) return false;
    // Two devices of one person claim each other.
    const isMutual = claim.score === result.score && result.aliases?.includes(claimant.id);
    return !isMutual || greater(player, claimant, ({ revision, id }) => [revision, id]) === claimant;
  };
  const withClaimedGames = (player: Player, result: KnownResult): KnownResult[] => {
    const games = (result.aliases ? players : []).flatMap((other) => {
      const theirs = resultIn(other, result.round);
      return theirs && claims(player, other, theirs) ? [{ ...result, placements: theirs.placements }] : [];
    });
    return mergeResults([result], games);
  };
  return players.map((player) => ({
    ...player,
    results: player.results
      .filter((result) => !claimants.some((claimant) => claims(claimant, player, result)))
      .flatMap((result) => withClaimedGames(player, result)),
  }));
}
