// Scores the gesture recogniser on synthetic thumb paths. Run by `npm run gestures [-- FIRST_SEED [COUNT]]`.
import { runnerImport } from 'vite';

/** The recogniser was tuned on seeds below 1,100,000. */
const [from = 5_000_000, count = 10_000] = process.argv.slice(2).map(Number);
if (!Number.isSafeInteger(from) || !Number.isSafeInteger(count) || from < 0 || count < 1 || count > 1_000_000) {
  console.error('Give the first seed, a whole number from 0, and then how many paths to read, from 1 to 1000000.');
  process.exit(1);
}

/** @type {{ module: { FAULTS: string[], misreadings: (seeds: object) => { seed: number, fault: string }[] } }} */
const { module } = await runnerImport('./tests/support/thumb/score.ts', { logLevel: 'error' });
const misread = module.misreadings({ from, count });
const share = 1 - misread.length / count;

console.log(`${(100 * share).toFixed(2)}% of ${count} synthetic paths, from seed ${from}, were read as meant.\n`);
for (const name of module.FAULTS) {
  const seeds = misread.filter(({ fault }) => fault === name).map(({ seed }) => seed);
  console.log(`${name.padEnd(24)}${String(seeds.length).padStart(5)}  ${seeds.slice(0, 3).join(' ')}`);
}
if (share < 0.99 || misread.some(({ fault }) => fault === 'unmeant drop')) {
  console.error('\nThe target is 99%, with no unmeant drop.');
  process.exit(1);
}
