import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath } from '../programs.js';
import { waitFor } from '../wait-for.js';
import { start } from './browser.js';

/**
 * Opens a WebDriver BiDi connection, and returns a function that sends a command and gives its result.
 * @param {string} url
 * @returns {Promise<(method: string, params: object) => Promise<any>>}
 */
async function connect(url) {
  const socket = new WebSocket(url);
  const replies = new EventTarget();
  let lastId = 0;
  socket.addEventListener('message', ({ data }) => {
    const reply = JSON.parse(data);
    replies.dispatchEvent(new CustomEvent(String(reply.id), { detail: reply }));
  });
  await once(socket, 'open');
  return async (method, params) => {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const [{ detail: reply }] = await once(replies, String(lastId));
    if (reply.type === 'error') throw new Error(`${method}: ${reply.message}`);
    return reply.result;
  };
}

/**
 * @param {string} profile an empty folder
 * @returns {Promise<import('./browser.js').Browser>}
 */
export async function launchFirefox(profile) {
  const program = findOnPath(['firefox', 'firefox-esr']) ?? 'firefox';
  const close = start(program, ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port=0'], {
    HOME: profile,
  });
  const { ws_port: port } = await waitFor('Firefox to start', () =>
    JSON.parse(readFileSync(join(profile, 'WebDriverBiDiServer.json'), 'utf8')),
  );
  const send = await connect(`ws://127.0.0.1:${port}/session`);
  const { capabilities } = await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });

  return {
    version: capabilities.browserVersion,
    visit: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate(expression) {
      const reply = await send('script.evaluate', { expression, target: { context }, awaitPromise: true });
      if (reply.type === 'exception') throw new Error(reply.exceptionDetails.text);
      return reply.result.value;
    },
    perform: (actions) => send('input.performActions', { context, actions }),
    resize: (width, height) => send('browsingContext.setViewport', { context, viewport: { width, height } }),
    screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
    close,
  };
}
