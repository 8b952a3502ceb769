// Prints the review's grade for each position in a file. Run by `npm run -s grade -- FILE`; see docs/review.md.
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { runnerImport } from 'vite';

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

const [file, ...extra] = process.argv.slice(2);
if (!file || extra.length > 0) fail('Give one file, with a position on each line: npm run -s grade -- FILE');

// npm runs a script from the project's folder, and says in INIT_CWD where it was typed.
const bytes = await readFile(resolve(process.env.INIT_CWD ?? '', file)).catch((error) =>
  fail(`Cannot read ${file}: ${error.message}`),
);

/** @type {{ module: typeof import('./grade-line.ts') }} */
const { module } = await runnerImport('./scripts/grade-line.ts', { logLevel: 'error' });

const lines = new TextDecoder().decode(bytes).split('\n');
const grades = lines.flatMap((line, index) => {
  if (!line.trim()) return [];
  const grade = module.gradeLine(line);
  return typeof grade === 'string' ? `${grade}\n` : fail(`${file}, line ${index + 1}: ${grade.fault}.`);
});
process.stdout.write(grades.join(''));
