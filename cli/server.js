import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

/** @typedef {{ host: string, port: number }} Address */

/**
 * Serves a build, or throws an error meant for the user.
 * @param {string} folder
 * @param {Address} address
 */
export async function serveBuild(folder, address) {
  if (!existsSync(join(folder, 'index.html'))) throw new Error(`There is no game in ${folder}. Run 'npm run build'.`);

  // `dev` reads the folder on each request and has the browser revalidate, so a new version is seen at once.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // sirv throws on a range that ends before it starts, and no file here is big enough to need one.
    delete request.headers.range;
    files(request, response);
  });
  await once(server.listen(address), 'listening').catch((error) => {
    throw new Error(explainRefusal(error, address), { cause: error });
  });

  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: urlOf({ ...address, port }),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/**
 * What to open on this computer. An address that means "every interface" is not one that a browser will visit.
 * @param {Address} address
 */
export function urlOf({ host, port }) {
  if (host === '0.0.0.0' || host === '::') return `http://127.0.0.1:${port}/`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {Address} address
 */
export function explainRefusal({ code, message }, { host, port }) {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is in use. If the game is already running, open ${urlOf({ host, port })}; if not, choose another with --port.`;
    case 'EACCES':
      return `Not allowed to use port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `'${host}' is not an address of this computer. Check --host.`;
    default:
      return `Could not listen on ${host}, port ${port}: ${message}`;
  }
}
