#!/usr/bin/env node
// The `blocos-de-bolso` command, and the last step of `npm start`.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { HELP, parseOptions } from './options.js';
import { serveBuild } from './server.js';

const PACKAGE = new URL('../', import.meta.url);

/**
 * @param {string[]} args
 * @returns {Promise<string>} what to tell the user
 */
async function run(args) {
  const { help, version, host, port } = parseOptions(args);
  if (help) return HELP;
  if (version) return JSON.parse(readFileSync(new URL('package.json', PACKAGE), 'utf8')).version;
  const { url } = await serveBuild(fileURLToPath(new URL('dist', PACKAGE)), { host, port });
  return `Blocos de Bolso is at ${url}\nPress Ctrl+C to stop.`;
}

run(process.argv.slice(2)).then(console.log, (error) => {
  console.error(`blocos-de-bolso: ${error.message}\nRun it with --help to see the options.`);
  process.exitCode = 1;
});
