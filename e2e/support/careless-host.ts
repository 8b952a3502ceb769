import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const PATH = '/jogos/blocos/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};
/** A wrong answer may be cached too, as GitHub Pages allows for ten minutes. */
const cached = (type) => ({ 'content-type': type, 'cache-control': 'max-age=600' });

/** The ways in which a host, or the signal, gets one file wrong. */
export const FAULTS = {
  'drops the connection halfway': ({ response, body, type }) => {
    response.writeHead(200, { 'content-type': type, 'content-length': body.length });
    response.write(body.subarray(0, body.length / 2), () => response.destroy());
  },
  'has only half': ({ response, body, type }) =>
    response.writeHead(200, cached(type)).end(body.subarray(0, body.length / 2)),
  'answers with a page': ({ response }) => response.writeHead(200, cached('text/html')).end('<h1>Volte logo</h1>'),
  'answers 503': ({ response }) => response.writeHead(503).end(),
};

/**
 * Serves a build under a sub-path, on loopback. `fault(file, isForWorker, path, query)` may return what to do instead
 * of sending a file, `probe` replaces the answer to a HEAD request, `rewrite` edits each page, `headers` go with each file, and `unknown` is the page that answers an address with no
 * file.
 */
export async function carelessHost() {
  const host = { folder: 'dist', unknown: '404.html', fault: () => undefined, rewrite: (page) => page };

  const server = createServer((request, response) => {
    const [path, query] = request.url.split('?');
    const asked = path.startsWith(PATH) ? path.slice(PATH.length) || 'index.html' : '';
    const exists =
      asked.length < 200 && existsSync(join(host.folder, asked)) && statSync(join(host.folder, asked)).isFile();
    const file = exists ? asked : host.unknown;
    const type = TYPES[extname(file)];
    const bytes = readFileSync(join(host.folder, file));
    const body = type === 'text/html' ? Buffer.from(host.rewrite(String(bytes))) : bytes;
    const status = file === '404.html' ? 404 : 200;
    const headers = { 'content-type': type, 'cache-control': 'no-store', ...host.headers };
    const send = () => response.writeHead(status, headers).end(body);
    if (request.method === 'HEAD') return (host.probe ?? send)();
    const isForWorker = asked === 'sw.js' || !!request.headers.referer?.endsWith('/sw.js');
    (host.fault(asked, isForWorker, path, query) ?? send)({ response, body, type, send });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return Object.assign(host, {
    url: `http://127.0.0.1:${server.address().port}${PATH}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  });
}
