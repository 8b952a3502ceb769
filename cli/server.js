import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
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

  const server = createServer(filesIn(folder));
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
 * A new build can empty the folder at any moment. That may cost a request, but never the server.
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
function filesIn(folder) {
  // `dev` reads the folder on each request and has the browser revalidate, so a new version is seen at once.
  const files = sirv(folder, { dev: true, etag: true, brotli: true, gzip: true });

  return (request, response) => {
    // The page that leads a mangled link back to the game, as on a web host.
    async function notFound() {
      const page = await readFile(join(folder, '404.html')).catch(() => '');
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8', 'Cache-Control': 'no-store' }).end(page);
    }

    // sirv throws on a range that ends before it starts, and no file here is big enough to need one.
    delete request.headers.range;
    // It also leaves its stream unwatched, and an error that nobody hears ends the process.
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    try {
      files(request, response, notFound);
    } catch {
      void notFound();
    }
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
