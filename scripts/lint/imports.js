// Fails on any import that the table below does not allow. docs/architecture.md says what each folder is for.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const RULES = ['engine'];
const REPLAY = ['replay', ...RULES];
const MODEL = ['model', 'valibot', ...REPLAY];
const STORAGE = ['storage', ...MODEL];
const SERVICE = ['service', 'analysis', ...MODEL];
const DEVICES = ['input', 'render', 'audio', 'platform', ...SERVICE];
const UI = ['ui', 'lit', '@lit/context', ...DEVICES];

/**
 * The folders and packages that each folder of `src/` may import, besides itself. Each feature is a folder of its own.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  '.': ['app', 'shell', 'ui', 'input', 'platform'],
  app: ['features', '@lit/context', 'ui', 'storage', ...DEVICES],
  features: UI,
  shell: UI,
  ui: UI,
  input: SERVICE,
  render: SERVICE,
  audio: SERVICE,
  platform: ['workbox-window', ...SERVICE],
  service: ['@noble/hashes', 'analysis', 'comlink', ...STORAGE],
  analysis: MODEL,
  storage: ['idb', ...MODEL],
  model: ['valibot', ...REPLAY],
  replay: RULES,
  engine: [],
};

const IMPORT = /(?:\bfrom|\bimport)\s*\(?\s*['"]([^'"\s]+)['"]/g;

/** @param {string} file its path within `src/` */
function folderOf(file) {
  const [first = '', second, third] = file.split('/');
  if (second === undefined) return '.';
  return first === 'features' && third ? `features/${second}` : first;
}

/**
 * @param {string} file its path within `src/`
 * @param {string} code
 * @returns {string[]} what is wrong with it
 */
export function checkImports(file, code) {
  const folder = folderOf(file);
  const allowed = MAY_IMPORT[folder.replace(/\/.*/, '')];
  if (!allowed) return [`src/${file}: the folder ${folder} is not in the table of scripts/lint/imports.js.`];

  return Array.from(code.matchAll(IMPORT)).flatMap(([, name = '']) => {
    const target = name.startsWith('.')
      ? folderOf(posix.join(posix.dirname(file), name))
      : name.replace(/^((?:@[^/]+\/)?[^/]+).*/, '$1');
    const isAllowed = target === folder || allowed.includes(target.replace(/^features\/.*/, 'features'));
    return isAllowed ? [] : `src/${file}: ${folder} may not import ${target} ('${name}').`;
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const faults = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.([cm]?[jt]sx?|css)$/.test(file))
    .flatMap((file) => checkImports(file.replaceAll('\\', '/'), readFileSync(`src/${file}`, 'utf8')));
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
