import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';

/**
 * Serves a build with the baseline pages beside it, gzipped as a real host would.
 * @param {string} build
 */
export async function serveSite(build) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  for (const source of [build, 'scripts/bench/baselines']) cpSync(source, folder, { recursive: true });
  // The baselines, and a build of an earlier release, have no compressed copies.
  for (const file of readdirSync(folder).filter((name) => /\.(html|js|css)$/.test(name))) {
    writeFileSync(join(folder, `${file}.gz`), gzipSync(readFileSync(join(folder, file))));
  }

  const server = createServer(sirv(folder, { gzip: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}/`,
    stop() {
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}
