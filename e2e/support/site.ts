import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves a build on a free loopback port, under `path` and nowhere else. `deploy` swaps in another build. */
export async function serve({ folder = 'dist', path = '/' } = {}) {
  let files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(path)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${path}`,
    deploy(next) {
      files = sirv(next, { dev: true });
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
