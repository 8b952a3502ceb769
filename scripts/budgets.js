import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** In bytes of gzip. They are alarms: if plain code exceeds one, raise it and say why in docs/performance.md. */
export const BUDGETS = { firstPiece: 56_000, precache: 190_000 };

/**
 * The files that a service worker's code lists for precaching.
 * @param {string} worker
 */
export function precachedBy(worker) {
  const files = Array.from(worker.matchAll(/[{,]"url":"([^"]+)"/g), ([, file = '']) => file);
  if (files.length === 0) throw new Error('Found no precache list in the service worker.');
  return files;
}

/**
 * The page, with the scripts and stylesheets that it names.
 * @param {string} folder
 */
export function firstPieceFiles(folder) {
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  return [
    'index.html',
    ...Array.from(page.matchAll(/ (?:src|href)="\.\/([^"]+\.(?:js|css))"/g), ([, file = '']) => file),
  ];
}

/**
 * What a build spends of each budget.
 * @param {string} folder
 * @returns {typeof BUDGETS}
 */
export function weigh(folder) {
  /** @param {string[]} files */
  const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0);
  const precached = precachedBy(readFileSync(join(folder, 'sw.js'), 'utf8'));
  return { firstPiece: gzipped(firstPieceFiles(folder)), precache: gzipped(['sw.js', ...precached]) };
}
