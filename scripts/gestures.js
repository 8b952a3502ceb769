// Scores the gesture recogniser on synthetic thumb paths. Run by `npm run gestures [-- FIRST_SEED [COUNT]]`.
import { runnerImport } from 'vite';

const TARGET = 0.98;

/** The recogniser was tuned on seeds below 6,000,000. */
const [from = 7_000_000, count = 10_000] = process.argv.slice(2).map(Number);
if (!Number.isSafeInteger(from) || !Number.isSafeInteger(count) || from < 0 || count < 1 || count > 1_000_000) {
  console.error('Give the first seed, a whole number from 0, and then how many paths to read, from 1 to 1000000.');
  process.exit(1);
}

/**
 * @typedef {{ cell: number, sensitivity: number, step: number }} Size
 * @typedef {{ seed: number, fault: string }} Misreading
 * @type {{ module: { FAULTS: string[], SIZES: Size[], misreadings: (paths: object) => Misreading[] } }}
 */
const { module } = await runnerImport('./tests/support/thumb/score.ts', { logLevel: 'error' });

/** @param {Misreading[]} misread @param {string} name */
const seedsWith = (misread, name) => misread.filter(({ fault }) => fault === name).map(({ seed }) => seed);

// Sizes with the same step have the same paths.
const steps = new Set(module.SIZES.map(({ step }) => step));
const misreadAt = new Map([...steps].map((step) => [step, module.misreadings({ from, count, step })]));
const rows = module.SIZES.map((size) => ({ ...size, misread: misreadAt.get(size.step) ?? [] }));

console.log(`${count} synthetic paths at each size, from seed ${from}:`);
console.table(
  rows.map(({ cell, sensitivity, step, misread }) => ({
    'cell, px': cell,
    'sensitivity, %': sensitivity,
    'step, px': step,
    'as meant, %': Number((100 - (100 * misread.length) / count).toFixed(2)),
    'unmeant drops': seedsWith(misread, 'unmeant drop').length,
    'in another column': seedsWith(misread, 'drop in another column').length,
  })),
);

const worst = rows.reduce((one, other) => (other.misread.length > one.misread.length ? other : one));
console.log(`Misread at the worst step, ${worst.step} px, with the first seeds:`);
for (const name of module.FAULTS) {
  const seeds = seedsWith(worst.misread, name);
  console.log(`${name.padEnd(24)}${String(seeds.length).padStart(5)}  ${seeds.slice(0, 3).join(' ')}`);
}
if (
  1 - worst.misread.length / count < TARGET ||
  rows.some(({ misread }) => seedsWith(misread, 'unmeant drop').length)
) {
  console.error(`\nThe target is ${100 * TARGET}% at every size, with no unmeant drop.`);
  process.exit(1);
}
