// Prints which habit each modelled player is told. Run by `npm run habits`; see docs/review.md.
import { runnerImport } from 'vite';

/** The thresholds were set on seeds below 1,000. */
const FIRST_SEED = 100_000;
const RUNS = 50;

/** @type {{ module: { WEAKNESSES: Record<string, string>, habitsTold: (name: string, runs: object) => string[] } }} */
const { module } = await runnerImport('./tests/support/habits.ts', { logLevel: 'error' });

for (const [name, weakness] of Object.entries(module.WEAKNESSES)) {
  const rates = [5, 10].map((games) => {
    const told = module.habitsTold(name, { firstSeed: FIRST_SEED, runs: RUNS, games });
    return `${told.filter((habit) => habit === weakness).length} of ${RUNS} after ${games} games`;
  });
  console.log(`${name.padEnd(10)}is told ${weakness.padEnd(7)}in ${rates.join(', and in ')}`);
}
