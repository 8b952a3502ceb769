// Fails on any import that the table below does not allow, and on any element that is used with no import.
// docs/architecture.md says what each folder is for.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const RULES = ['engine'];
const REPLAY = ['replay', ...RULES];
const MODEL = ['model', 'valibot', ...REPLAY];
const STORAGE = ['storage', '@preact/signals-core', ...MODEL];
const SERVICE = ['service', '@preact/signals-core', 'analysis', ...MODEL];
const DEVICES = ['input', 'render', 'audio', 'platform', ...SERVICE];
const UI = ['ui', 'lit', '@lit/context', '@lit/task', ...DEVICES];

/**
 * The folders and packages that each folder of `src/` may import, besides itself. Each feature is a folder of its own.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  '.': ['app', 'shell', 'ui', 'input', 'platform'],
  app: ['features', '@lit/context', 'ui', 'storage', ...DEVICES],
  features: ['lean-qr', ...UI],
  shell: UI,
  ui: UI,
  input: SERVICE,
  render: SERVICE,
  audio: SERVICE,
  platform: ['workbox-window', ...SERVICE],
  service: ['@noble/hashes', 'analysis', 'comlink', ...STORAGE],
  analysis: MODEL,
  storage: ['idb', '@preact/signals-core', ...MODEL],
  model: ['valibot', ...REPLAY],
  replay: RULES,
  engine: [],
};

/**
 * The features whose elements another feature's screen is made of.
 * @type {Record<string, string[]>}
 */
const COMPOSED_OF = {
  'features/result': ['features/rounds', 'features/review'],
  'features/settings': ['features/backup', 'features/install'],
};

/** It is in the first script, and places the second script's elements once they have loaded. */
const APP = 'shell/bb-app.ts';

const TAG = /(?:<|(?:openDialog|createElement)\(')(bb-[a-z-]+)/g;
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
    const isAllowed =
      target === folder ||
      COMPOSED_OF[folder]?.includes(target) ||
      allowed.includes(target.replace(/^features\/.*/, 'features'));
    return isAllowed ? [] : `src/${file}: ${folder} may not import ${target} ('${name}').`;
  });
}

/**
 * An element that is used with no import works only while some other file happens to define it.
 * @param {string} file its path within `src/`
 * @param {string} code
 * @returns {string[]} what is wrong with it
 */
export function checkTags(file, code) {
  if (file === APP) return [];
  const imports = code.replace(/^import type [^;]*;/gm, '');
  return [...new Set(Array.from(code.matchAll(TAG), ([, tag]) => tag))]
    .filter((tag) => !code.includes(`customElement('${tag}')`) && !imports.includes(`/${tag}.ts'`))
    .map((tag) => `src/${file}: uses <${tag}>, and does not import it.`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const faults = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.([cm]?[jt]sx?|css)$/.test(file))
    .map((file) => file.replaceAll('\\', '/'))
    .flatMap((file) => [checkImports, checkTags].flatMap((check) => check(file, readFileSync(`src/${file}`, 'utf8'))));
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
