// Prints which habit each modelled player is told. Run by `npm run habits`; see docs/review.md.
import { runnerImport } from 'vite';

/** The thresholds were set on seeds below 1,000. */
const FIRST_SEED = 100_000;
const RUNS = 50;
/** The fewest that give a habit, which is the hardest case. */
const GAMES = 5;

/** @type {{ module: { WEAKNESSES: Record<string, string>, habitsTold: (name: string, runs: object) => string[] } }} */
const { module } = await runnerImport('./tests/support/habits.ts', { logLevel: 'error' });

for (const [name, weakness] of Object.entries(module.WEAKNESSES)) {
  const told = module.habitsTold(name, { firstSeed: FIRST_SEED, runs: RUNS, games: GAMES });
  const right = told.filter((habit) => habit === weakness).length;
  console.log(`The ${name} player is told "${weakness}" in ${right} of ${RUNS} runs of ${GAMES} games.`);
}
