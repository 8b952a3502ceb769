import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { APP_ID, addressAtHome, foldersAround } from '../../src/platform/home.ts';

const SITE = 'https://example.org';
const HOME = `${SITE}/jogos/blocos/`;

test.each([
  ['', ''],
  ['/x/', ''],
  ['/index.html/', ''],
  ['//', ''],
  ['/x/y?de=chat#replay=AB', '?de=chat#replay=AB'],
  ['/%23replay=AB', '#replay=AB'],
  ['%23desafio=AB', '#desafio=AB'],
  ['/%2523desafio%253DAB', '#desafio%253DAB'],
  ['/index.html%23replay=AB?fbclid=1', '#replay=AB?fbclid=1'],
  ['/x/?de=chat%23replay=AB', '#replay=AB'],
])('blocos%s leads to blocos/%s', (stray, rest) => {
  const address = `${SITE}/jogos/blocos${stray}`;
  expect(foldersAround(address)).toContain(HOME);
  expect(addressAtHome(HOME, address)).toBe(HOME + rest);
});

test('the nearest folder is tried first, and a link is never taken for one', () => {
  expect(foldersAround(`${HOME}%23replay=A/B`)).toEqual([HOME, `${SITE}/jogos/`, `${SITE}/`]);
});

test('an address of any depth costs a few requests, all to its own host', () => {
  const folders = foldersAround(`${SITE}//elsewhere.example${'/x'.repeat(1000)}`);
  expect(folders).toHaveLength(9);
  expect(new Set(folders.map((folder) => new URL(folder).origin))).toEqual(new Set([SITE]));
});

test("the home is known by the manifest's id", () => {
  expect(JSON.parse(readFileSync('manifest.webmanifest', 'utf8')).id).toBe(APP_ID);
});
