import { type History, kept, type Summary, withSummary } from './history.ts';

/** The games and totals of two installations, under our name. Merging the same history again changes nothing. */
export function merged(ours: History, theirs: History): History {
  const larger = Object.entries(theirs.totals).filter(
    ([origin, { games }]) => games > (ours.totals[origin]?.games ?? 0),
  );
  const totals = { ...ours.totals, ...Object.fromEntries(larger) };
  return { ...ours, totals, games: kept(interleaved(ours.games, theirs.games)) };
}

/**
 * One installation's history, after a browser's death split it in two. Both halves may have taken in the same finished
 * game, even under different names, so their totals cannot be merged: ours' later games are counted again instead.
 */
export function reunited(ours: History, recovered: History): History {
  const known = idsOf(recovered.games);
  const lastShared = ours.games.findLastIndex(({ id }) => known.has(id));
  const hasImported = Object.keys(ours.totals).some((origin) => origin !== ours.origin && !recovered.totals[origin]);
  const isUnrelated = lastShared < 0 && ours.origin !== recovered.origin;
  if (hasImported || isUnrelated) return merged(recovered, ours);
  return ours.games.slice(lastShared + 1).reduce(withSummary, recovered);
}

/** Each list keeps its own order, and games that both have tie them together. Dates decide only what is left open. */
function interleaved(ours: readonly Summary[], theirs: readonly Summary[]): Summary[] {
  const [ourIds, theirIds] = [idsOf(ours), idsOf(theirs)];
  const waiting = withBelievableDates(ours);
  const games: Summary[] = [];
  for (const { game, date } of withBelievableDates(theirs)) {
    const isShared = ourIds.has(game.id);
    const firstToWait = isShared
      ? waiting.findIndex((our) => our.game.id === game.id) + 1
      : waiting.findIndex((our) => our.date > date || theirIds.has(our.game.id));
    for (const our of waiting.splice(0, firstToWait < 0 ? waiting.length : firstToWait)) games.push(our.game);
    if (!isShared) games.push(game);
  }
  return [...games, ...waiting.map(({ game }) => game)];
}

/** Whatever its date says, no game ended after one that was played later. */
function withBelievableDates(games: readonly Summary[]): { game: Summary; date: number }[] {
  let date = Number.POSITIVE_INFINITY;
  const newestFirst = [...games].reverse().map((game) => {
    date = Math.min(date, game.endedAt);
    return { game, date };
  });
  return newestFirst.reverse();
}

function idsOf(games: readonly Summary[]): Set<string> {
  return new Set(games.map(({ id }) => id));
}
