// Scores the review against modelled players, who judge a placement by playing on themselves. See docs/review.md.
import { Grid } from '../../src/analysis/grid.ts';
import { verdictOf } from '../../src/analysis/judge.ts';
import { isSamePlace } from '../../src/analysis/landing.ts';
import { movesOf } from '../../src/analysis/moves.ts';
import { reviewOf, summarize } from '../../src/analysis/review.ts';
import { fallInterval } from '../../src/engine/rules.ts';
import { habitOf } from '../../src/model/habit.ts';
import { progressOf } from '../../src/model/progress.ts';
import { choiceOf, modelledGame, PLAYERS, survivalOf } from './players.ts';
import { dropsOf } from './positions.ts';
import { chanceFrom } from './thumb/chance.ts';

/** What each modelled player should be told. */
export const WEAKNESSES = {
  slipping: 'slip',
  slow: 'time',
  holing: 'hole',
  towering: 'tower',
  covering: 'cover',
  unturning: 'unturned',
  steady: 'none',
};

const ORDINARY = ['beginner', 'casual', 'quick'];

const seedsFrom = (first, count) => Array.from({ length: count }, (_, index) => first + index);

function ordinaryGame(seed) {
  const player = PLAYERS[ORDINARY[seed % ORDINARY.length]];
  return { player, replay: modelledGame(player, seed).replay };
}

/** The numbers of the three placements that lost most against the player's own best choice. */
function threeCostliest(player, replay) {
  const moves = movesOf(replay).map(({ before, after, piece }) => {
    const { board, dealer, pace, score, lines } = before;
    const position = { board, next: dealer.next, progress: { pace, score, lines } };
    const best = choiceOf(player, Grid.of(board), piece.kind, fallInterval(before));
    const survival = (first, playouts) =>
      survivalOf(player, position, first, { playouts, seed: `${after.pieces} ${playouts}` });
    const costBy = (playouts) => (isSamePlace(best, piece) ? 0 : survival(best, playouts) - survival(piece, playouts));
    return { number: after.pieces, costBy };
  });
  const top = (among, count, playouts) =>
    among
      .map((move) => ({ ...move, cost: move.costBy(playouts) }))
      .sort((a, b) => b.cost - a.cost)
      .slice(0, count);
  return top(top(moves, 10, 60), 3, 300).map(({ number }) => number);
}

/** For each game, whether the placement that the result names is among its three costliest. */
export function momentsFound({ firstSeed, games }) {
  return seedsFrom(firstSeed, games).map((seed) => {
    const { player, replay } = ordinaryGame(seed);
    return threeCostliest(player, replay).includes(reviewOf(replay).mistakes[0]?.number);
  });
}

/** For each try that survives 2 pieces fewer than the game's placement, or 6 more, whether its verdict is wrong. */
export function verdictsWrong({ firstSeed, games, triesEach }) {
  return seedsFrom(firstSeed, games).flatMap((seed) => {
    const { player, replay } = ordinaryGame(seed);
    const chance = chanceFrom(seed);
    return reviewOf(replay).mistakes.flatMap((mistake) => {
      const { position, played } = mistake;
      const survival = (piece) => survivalOf(player, position, piece, { playouts: 200, seed });
      const inGame = survival(played);
      const drops = dropsOf(position);
      return Array.from({ length: triesEach }, () => chance.oneOf(...drops)).flatMap((tried) => {
        const gain = survival(tried) - inGame;
        if (gain > -2 && gain < 6) return [];
        const isPraised = ['right', 'rightButFar', 'better'].includes(verdictOf(mistake, tried));
        return isPraised !== gain > 0;
      });
    });
  });
}

/** The habit that a player is told at the end of each of some runs of games. */
export function habitsTold(name, { firstSeed, runs, games }) {
  return seedsFrom(0, runs).map((run) => {
    const replays = seedsFrom(firstSeed + run * games, games).map((seed) => modelledGame(PLAYERS[name], seed).replay);
    return habitOf(replays.flatMap((replay) => summarize(replay) ?? []))?.cause ?? 'none';
  });
}

/** For each factor, what a player is told after 20 games from a pool of theirs, with the last ten scores multiplied by it. */
export function progressTold(name, { firstSeed, pool, runs, factors }) {
  const scores = seedsFrom(firstSeed, pool).map((seed) => modelledGame(PLAYERS[name], seed).saved.game.score);
  const chance = chanceFrom(firstSeed);
  const told = (factor) => {
    const played = seedsFrom(0, 20).map((game) => chance.oneOf(...scores) * (game < 10 ? 1 : factor));
    return progressOf(
      played.map((score) => ({ pace: 'original', score })),
      'original',
    ).trend;
  };
  return factors.map((factor) => seedsFrom(0, runs).map(() => told(factor)));
}
