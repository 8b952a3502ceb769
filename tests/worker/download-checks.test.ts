import { afterEach, expect, test, vi } from 'vitest';
import { DOWNLOAD_TIMEOUT_MS, downloadChecks } from '../../worker/download-checks.ts';
import { hashesOf } from '../../worker/page-hashes.ts';

const PAGE =
  '<html><style>p{}</style><body><script type="module">play("<style>")</script><script src="core-1.js"></script></body></html>';
const elementHashes = (await hashesOf(PAGE)).map(({ hash }) => hash);
const checks = downloadChecks([{ url: 'index.html', elementHashes }, { url: 'menus.js' }]);

/** What would be cached. */
function receive(file, body, type = 'text/html', status = 200) {
  const response = new Response(body, { status, headers: { 'content-type': type } });
  return checks.cacheWillUpdate({
    request: new Request(`https://example.org/blocos/${file}?__WB_REVISION__=1`),
    response,
  });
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
  await expect(receive('index.html', page)).resolves.toBeNull();
});

test('a script is kept only under a type that a browser will run', async () => {
  await expect(receive('menus.js', '', 'application/javascript; charset=utf-8')).resolves.toBeInstanceOf(Response);
  await expect(receive('menus.js', '', 'text/plain')).resolves.toBeNull();
});

test('the right page under an error status is refused', async () => {
  await expect(receive('index.html', PAGE, 'text/html', 404)).resolves.toBeNull();
});

test('a file that stalls is given up, and keeps its integrity check until then', async () => {
  vi.useFakeTimers();
  const request = new Request('https://example.org/menus.js', { integrity: 'sha256-x' });
  const { signal, integrity } = await checks.requestWillFetch({ request });
  vi.advanceTimersByTime(DOWNLOAD_TIMEOUT_MS - 1);
  expect([signal.aborted, integrity]).toEqual([false, 'sha256-x']);
  vi.advanceTimersByTime(1);
  expect(signal.aborted).toBe(true);
});
