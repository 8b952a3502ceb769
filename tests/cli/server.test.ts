import fs, { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { explainRefusal, serveBuild, urlOf } from '../../cli/server.js';

const ANY_PORT = { host: '127.0.0.1', port: 0 };
let root: string;
let site: Awaited<ReturnType<typeof serveBuild>>;

const write = (file, text) => writeFileSync(join(root, file), text);

/** Reads the whole answer, so that no file is still being sent when a test goes on to change it. */
async function get(path, requestHeaders) {
  const response = await fetch(site.url + path, { headers: requestHeaders });
  return { status: response.status, headers: response.headers, text: await response.text() };
}

beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), 'blocos-de-bolso-'));
  mkdirSync(join(root, 'dist'));
  write('dist/index.html', 'the game');
  write('dist/404.html', 'the way back');
  write('dist/sw.js', 'first');
  write('dist/manifest.webmanifest', '{}');
  write('outside.txt', 'not part of the game');
  site = await serveBuild(join(root, 'dist'), ANY_PORT);
});

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
  site.stop();
  rmSync(root, { recursive: true });
});

test.each([
  ['', 'text/html'],
  ['sw.js', 'text/javascript'],
  ['manifest.webmanifest', 'application/manifest+json'],
])('/%s is served as %s, to be revalidated', async (path, type) => {
  const { status, headers } = await get(path);
  expect(status).toBe(200);
  expect(headers.get('content-type')).toContain(type);
  expect(headers.get('cache-control')).toBe('no-cache');
});

test('a cached file stands until a new build replaces it', async () => {
  const cached = { 'if-none-match': (await get('sw.js')).headers.get('etag') };
  expect((await get('sw.js', cached)).status).toBe(304);
  write('dist/sw.js', 'second');
  expect((await get('sw.js', cached)).text).toBe('second');
});

test.each(['missing.js', '..%2Foutside.txt', '%E0%A4%A', '%00', 'x/', `%23replay=${'A'.repeat(8000)}`])(
  'a wrong address gets the page that leads back to the game: %#',
  async (path) => {
    expect(await get(path)).toMatchObject({ status: 404, text: 'the way back' });
  },
);

test.each(['statSync', 'createReadStream'])('a file that goes just before %s costs one request', async (step) => {
  const original = fs[step];
  vi.spyOn(fs, step).mockImplementationOnce((file, ...rest) => {
    rmSync(file);
    return original(file, ...rest);
  });
  syncBuiltinESMExports();
  expect(await get('sw.js').catch(() => ({ status: 404 }))).toMatchObject({ status: 404 });
  expect((await get('')).text).toBe('the game');
});

test('a folder that a build has emptied is served again once it is filled', async () => {
  rmSync(join(root, 'dist'), { recursive: true });
  expect((await get('')).status).toBe(404);
  mkdirSync(join(root, 'dist'));
  write('dist/index.html', 'the new game');
  expect((await get('')).text).toBe('the new game');
});

test('a backwards range gets the whole file', async () => {
  expect((await get('', { range: 'bytes=5-2' })).text).toBe('the game');
});

test('a busy port is explained, not swapped for another', async () => {
  const port = Number(new URL(site.url).port);
  await expect(serveBuild(join(root, 'dist'), { ...ANY_PORT, port })).rejects.toThrow(`Port ${port} is in use`);
});

test('a folder with no build says how to make one', async () => {
  await expect(serveBuild(root, ANY_PORT)).rejects.toThrow('npm run build');
});

test.each([
  ['EACCES', 'Not allowed to use port 80'],
  ['EADDRNOTAVAIL', "'elsewhere' is not an address of this computer"],
  ['ENOTFOUND', "'elsewhere' is not an address of this computer"],
  ['EMFILE', 'the cause'],
])('%s is put into words', (code, words) => {
  expect(explainRefusal({ code, message: 'the cause' }, { host: 'elsewhere', port: 80 })).toContain(words);
});

test.each([
  ['localhost', 'http://localhost:7410/'],
  ['::1', 'http://[::1]:7410/'],
  ['0.0.0.0', 'http://127.0.0.1:7410/'],
])('the host %s is shown as %s', (host, url) => {
  expect(urlOf({ host, port: 7410 })).toBe(url);
});
