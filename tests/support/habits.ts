import { habitOf } from '../../src/analysis/habit.ts';
import { summarize } from '../../src/analysis/review.ts';
import { modelledGame, PLAYERS } from './players.ts';

/** What each modelled player should be told. */
export const WEAKNESSES = { slipping: 'slip', slow: 'time', holing: 'hole', towering: 'tower', steady: 'none' };

/** The habit that a player is told at the end of each of some runs of games. */
export function habitsTold(name, { firstSeed, runs, games }) {
  return Array.from({ length: runs }, (_, run) => {
    const seeds = Array.from({ length: games }, (_, game) => firstSeed + run * games + game);
    return habitOf(seeds.map((seed) => summarize(modelledGame(PLAYERS[name], seed).replay)))?.cause ?? 'none';
  });
}
