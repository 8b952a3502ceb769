import { leaderboardOf, ownRowOf, type Rank, ranked } from './leaderboard.ts';
import type { Named } from './names.ts';

/** A score above all of the player's earlier rounds, and the best of those. */
export interface Gain {
  readonly round: number;
  readonly from: number;
  readonly to: number;
}

export interface Standing extends Named, Rank {
  /** One for playing a round, and one for each player beaten in it. */
  readonly points: number;
  readonly biggestGain: Gain | undefined;
}

/** Most points first, then by id. The open round counts as it stands. */
export function standingsOf(players: readonly Named[], rounds: number): Standing[] {
  const rows = Array.from({ length: rounds }, (_, index) => leaderboardOf(players, index + 1)).flat();
  const points = new Map<string, number>();
  for (const { id, beaten } of rows) points.set(id, (points.get(id) ?? 0) + 1 + beaten);
  const standings = players
    .map((player) => ({ ...player, points: points.get(player.id) ?? 0, biggestGain: biggest(gainsOf(player)) }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return ranked(standings, (standing) => standing.points);
}

export function gainsOf({ results }: Pick<Named, 'results'>): Gain[] {
  return results
    .map(({ round, score }, index) => {
      const from = Math.max(0, ...results.slice(0, index).map((earlier) => earlier.score));
      return { round, from, to: score };
    })
    .filter(({ from, to }) => from > 0 && to > from);
}

/** In proportion, so that a weak player's counts as much as a strong one's. */
function sizeOf(gain: Gain | undefined): number {
  return gain ? gain.to / gain.from : 0;
}

function biggest(gains: readonly Gain[]): Gain | undefined {
  return [...gains].sort((a, b) => sizeOf(b) - sizeOf(a))[0];
}

/** What can be won without beating anyone. */
export interface Honours {
  /** Who made the biggest gain, among those who do not lead the season. */
  readonly mostImproved: readonly Standing[];
  readonly playedEveryRound: readonly Standing[];
  /** The player's biggest, unless they are the most improved. */
  readonly ownGain: Gain | undefined;
}

export function honoursOf(standings: readonly Standing[], rounds: number): Honours {
  const behind = standings.filter(({ place }) => place > 1);
  const most = Math.max(...behind.map(({ biggestGain }) => sizeOf(biggestGain)));
  const mostImproved = behind.filter(({ biggestGain }) => biggestGain && sizeOf(biggestGain) === most);
  return {
    mostImproved,
    playedEveryRound: standings.filter(({ results }) => results.length === rounds),
    ownGain: ownRowOf(mostImproved) ? undefined : ownRowOf(standings)?.biggestGain,
  };
}
