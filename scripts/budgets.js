import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** In bytes of gzip. */
export const BUDGETS = { firstPiece: 24_000, precache: 120_000 };

/**
 * The files that a service worker's code lists for precaching.
 * @param {string} worker
 */
export function precachedBy(worker) {
  const files = Array.from(worker.matchAll(/[{,]"url":"([^"]+)"/g), ([, file = '']) => file);
  if (!files.some((file) => file.endsWith('.html'))) throw new Error('Found no precache list in the service worker.');
  return files;
}

/**
 * What a build spends of each budget. The page alone draws the first piece, and the worker is kept with its cache.
 * @param {string} folder
 * @returns {typeof BUDGETS}
 */
export function weigh(folder) {
  /** @param {string[]} files */
  const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0);
  const precached = precachedBy(readFileSync(join(folder, 'sw.js'), 'utf8'));
  return { firstPiece: gzipped(['index.html']), precache: gzipped(['sw.js', ...precached]) };
}
