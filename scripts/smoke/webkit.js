import { once } from 'node:events';
import { createServer } from 'node:net';
import { waitFor } from '../wait-for.js';
import { start } from './browser.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/**
 * Sends a WebDriver command: a POST if it has a body, else a GET.
 * @param {string} url
 * @param {object} [body]
 */
async function send(url, body) {
  const response = await fetch(url, body && { method: 'POST', body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

/**
 * WebKitGTK's MiniBrowser. It has no headless mode, so it gets a virtual screen.
 * @param {string} profile an empty folder
 * @returns {Promise<import('./browser.js').Browser>}
 */
export async function launchWebKit(profile) {
  const port = await freePort();
  const screen = ['--auto-servernum', '--server-args=-screen 0 1600x1200x24'];
  const close = start('xvfb-run', [...screen, 'WebKitWebDriver', `--port=${port}`], { HOME: profile, TMPDIR: profile });
  const driver = `http://127.0.0.1:${port}`;
  await waitFor('WebKit to start', () => send(`${driver}/status`));
  const { sessionId, capabilities } = await send(`${driver}/session`, { capabilities: {} });
  const session = `${driver}/session/${sessionId}`;

  /** @param {string} expression */
  const evaluate = (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] });

  return {
    version: capabilities.browserVersion,
    visit: (url) => send(`${session}/url`, { url }),
    evaluate,
    perform: (actions) => send(`${session}/actions`, { actions }),
    async resize(width, height) {
      const toolbar = await evaluate('outerHeight - innerHeight');
      await send(`${session}/window/rect`, { width, height: height + toolbar });
    },
    screenshot: () => send(`${session}/screenshot`),
    close,
  };
}
