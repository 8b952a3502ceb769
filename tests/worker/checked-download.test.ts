import { afterEach, expect, test, vi } from 'vitest';
import { CheckedDownload, PATIENCE_MS } from '../../worker/checked-download.ts';
import { partsOf } from '../../worker/page.ts';

const PAGE =
  '<html><style>p{}</style><body><script type="module">play("<style>")</script><script src="core-1.js"></script></body></html>';
const checks = new CheckedDownload([{ url: 'index.html', parts: await partsOf(PAGE) }, { url: 'menus.js' }]);

function receive(file, body, type = 'text/html') {
  const response = new Response(body, { headers: { 'content-type': type } });
  return checks.fetchDidSucceed({ request: new Request(`https://example.org/blocos/${file}`), response });
}

afterEach(() => vi.useRealTimers());

test.each([
  ['as built', PAGE],
  ['with a script and a comment added', PAGE.replace('<body>', '<body><!-- host --><script>count()</script>')],
  ['with its tags rewritten', PAGE.replace('type="module"', 'type=module data-host').replace('</body></html>', '')],
  ['with the address of its script unquoted', PAGE.replace('src="core-1.js"', 'data-src="x" src=core-1.js defer')],
])('the page is kept %s', async (_, page) => {
  expect(await (await receive('index.html', page)).text()).toBe(page);
});

test.each([
  ['cut short', PAGE.slice(0, -25)],
  ["with another version's script", PAGE.replace('play', 'start')],
  ["with another version's script file", PAGE.replace('core-1', 'core-2')],
  ["with another version's styles", PAGE.replace('p{}', 'b{}')],
  ['as an error page', '<h1>Try again later</h1>'],
  ['empty', ''],
])('the page is refused %s', async (_, page) => {
  await expect(receive('index.html', page)).rejects.toThrow('something else');
});

test('a script is kept only under a type that a browser will run', async () => {
  await expect(receive('menus.js', '', 'application/javascript; charset=utf-8')).resolves.toBeInstanceOf(Response);
  await expect(receive('menus.js', '', 'text/plain')).rejects.toThrow('something else');
});

test('a file that stalls is given up, and keeps its integrity check until then', async () => {
  vi.useFakeTimers();
  const request = new Request('https://example.org/menus.js', { integrity: 'sha256-x' });
  const { signal, integrity } = await checks.requestWillFetch({ request });
  vi.advanceTimersByTime(PATIENCE_MS - 1);
  expect([signal.aborted, integrity]).toEqual([false, 'sha256-x']);
  vi.advanceTimersByTime(1);
  expect(signal.aborted).toBe(true);
});
