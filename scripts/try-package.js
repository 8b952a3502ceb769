// Installs the package outside the checkout, locally and globally, and checks that its command serves the whole game.
// It tries the tarball from `npm pack`, or whatever is named instead, such as a git URL.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { precachedBy } from './budgets.js';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), `${name}-`));

const INSTALLS = [
  { scope: 'local', flags: [], commands: 'node_modules/.bin' },
  { scope: 'global', flags: ['--global'], commands: 'bin' },
];

/** @param {string[]} args */
function npm(...args) {
  // From npm 12 on, a git URL needs this.
  const env = { ...process.env, npm_config_allow_git: 'all' };
  execFileSync('npm', [...args, '--loglevel=error'], { env, stdio: ['ignore', 'ignore', 'inherit'] });
}

function pack() {
  npm('pack', '--pack-destination', scratch);
  return join(scratch, ...readdirSync(scratch));
}

/** @param {URL} url */
async function download(url) {
  const response = await fetch(url);
  assert.equal(response.status, 200, `${url.pathname} is not served.`);
  if (url.pathname.endsWith('.js'))
    assert.ok(response.headers.has('content-encoding'), `${url.pathname} is not compressed.`);
  return response.text();
}

/** @param {string} url */
async function checkSite(url) {
  assert.match(await download(new URL(url)), /<title>Blocos de Bolso</);
  const { icons, screenshots } = JSON.parse(await download(new URL('manifest.webmanifest', url)));
  const images = [...icons, ...screenshots].map(({ src }) => src);
  const precached = precachedBy(await download(new URL('sw.js', url)));
  for (const file of [...precached, ...images, '404.html']) await download(new URL(file, url));
}

/** @param {string} command */
async function checkCommand(command) {
  assert.equal(execFileSync(command, ['--version'], { cwd: scratch, encoding: 'utf8' }).trim(), version);
  const server = spawn(command, ['--port', '0'], { cwd: scratch, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    for await (const line of createInterface(server.stdout)) {
      const [url] = line.match(/http:\S+/) ?? [];
      if (url) return await checkSite(url);
    }
    assert.fail('The command ended without giving an address.');
  } finally {
    server.kill();
  }
}

try {
  const source = process.argv[2] ?? pack();
  for (const { scope, flags, commands } of INSTALLS) {
    const prefix = join(scratch, scope);
    npm('install', ...flags, '--prefix', prefix, '--no-audit', source);
    await checkCommand(join(prefix, commands, name));
    console.log(`A ${scope} install serves the game.`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
