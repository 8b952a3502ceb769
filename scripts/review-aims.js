// Scores the review against modelled players. Run by `npm run review-aims -- [part...] [--seed N]`; see docs/review.md.
import { parseArgs } from 'node:util';
import { build } from 'vite';

// Bundled, because playouts are several times slower through Vite's module runner.
const outDir = 'node_modules/.cache/review-aims';
await build({
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  build: { ssr: 'tests/support/review-aims.ts', outDir, rolldownOptions: { output: { entryFileNames: 'main.mjs' } } },
});
const aims = await import(`../${outDir}/main.mjs`);

/** @param {unknown[]} outcomes @param {unknown[]} counted */
function share(outcomes, ...counted) {
  const count = outcomes.filter((outcome) => counted.includes(outcome)).length;
  return `${count} of ${outcomes.length} (${((100 * count) / outcomes.length).toFixed(1)}%)`;
}

/** @type {Record<string, (firstSeed: number) => string[]>} */
const PARTS = {
  moments: (firstSeed) => [
    `The named placement is among the three costliest in ${share(aims.momentsFound({ firstSeed, games: 60 }), true)} games.`,
  ],
  verdicts: (firstSeed) => [
    `The verdict is wrong for ${share(aims.verdictsWrong({ firstSeed, games: 90, triesEach: 8 }), true)} clear tries.`,
  ],
  habits: (firstSeed) =>
    Object.entries(aims.WEAKNESSES).map(([name, weakness]) => {
      const told = aims.habitsTold(name, { firstSeed, runs: 30, games: 5 });
      return `The ${name} player is told "${weakness}" after five games in ${share(told, weakness)} runs.`;
    }),
  progress: (firstSeed) =>
    ['beginner', 'casual', 'quick', 'steady'].map((name) => {
      const [same, doubled] = aims.progressTold(name, { firstSeed, pool: 200, runs: 2000, factors: [1, 2] });
      return `The ${name} player is told of a change in ${share(same, 'better', 'worse')} runs at constant skill, and of a rise in ${share(doubled, 'better')} with doubled scores.`;
    }),
};

// The thresholds were set on seeds below 10,000.
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '200000' } },
});
const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (!/^\d+$/.test(values.seed) || names.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`Give any of ${Object.keys(PARTS).join(', ')}, and a whole number for --seed.`);
  process.exit(1);
}
for (const name of names) console.log(PARTS[name]?.(Number(values.seed)).join('\n'));
