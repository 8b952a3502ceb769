import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { gradeLine } from '../../scripts/grade-line.ts';
import { drawn } from '../support/positions.ts';

const lineOf = (text, changes = {}) => JSON.stringify({ ...drawn(text), next: 'T', ...changes });
const SNUG = '#####**##. #####**##.';
const ONE_OFF = '......**.. ......**.. #####..##. #####..##.';

function run(text) {
  const folder = mkdtempSync(join(tmpdir(), 'grade-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'positions.jsonl'), text);
  const env = { ...process.env, INIT_CWD: folder };
  return spawnSync(process.execPath, ['scripts/grade.js', 'positions.jsonl'], { env, encoding: 'utf8' });
}

it('prints one grade a line, also for a file saved on Windows', () => {
  expect(run(`\uFEFF${lineOf(SNUG)}\r\n\r\n${lineOf(ONE_OFF)}\r\n`)).toMatchObject({
    status: 0,
    stdout: 'best\nerror\n',
  });
});

it('names the line that is wrong, and prints no grade', () => {
  expect(run(`${lineOf(SNUG)}\n${lineOf(SNUG, { board: [] })}`)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'positions.jsonl, line 2: board: A board has 20 rows.\n',
  });
});

it.each([
  ['{', /JSON/],
  [lineOf(SNUG, { next: 'Q' }), /^next: /],
  [lineOf(SNUG, { piece: { kind: 'O', turns: 0, column: 0, row: 18 } }), /overlaps/],
  [lineOf(SNUG, { piece: { kind: 'O', turns: 0, column: 0, row: 3 } }), /does not rest/],
])('refuses a bad position with its cause (%#)', (line, cause) => {
  expect(gradeLine(line).fault).toMatch(cause);
});

it('grades a board that still has a full row, as one read from a recording may', () => {
  expect(gradeLine(lineOf(`${SNUG} ##########`))).toBe('best');
});
