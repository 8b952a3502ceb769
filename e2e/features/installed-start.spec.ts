import { expect, expectReady, test } from '../support/on-careless-host.ts';

const sourceOfPage = ({ page }) =>
  page.evaluate(() => performance.getEntriesByType('navigation')[0].workerFinalSourceType);

function sendAfter(script) {
  return ({ response, body, type }) => response.writeHead(200, { 'content-type': type }).end(script + body);
}

test('the installed game opens straight from a cache, with its script compiled', async ({ game, browser, page }) => {
  await game.open({ realTime: true });
  await expectReady(game);
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await game.reload();
  const { traceEvents } = JSON.parse(await browser.stopTracing());

  expect(await sourceOfPage(game)).toBe('cache');
  const compiled = traceEvents.find(({ name, args }) => name === 'v8.compile' && args.data?.url?.includes('/core-'));
  expect(compiled.args.data).toMatchObject({ cacheKind: 'full', cacheRejected: false });
});

for (const vary of ['Accept-Encoding, Origin', 'Accept, User-Agent']) {
  test(`with no signal it opens at each of its addresses, from a host that varies by ${vary}`, async ({
    game,
    host,
  }) => {
    host.headers = { vary };
    await game.open();
    await expectReady(game);
    host.stop();
    for (const address of ['?', '', '?de=chat', '#a=1', '?#a=1', 'index.html', 'installed.html']) {
      await game.page.goto(host.url + address);
      await game.started();
    }
  });
}

test('a script lost from the shortcut is put back at the next check', async ({ game, host, page }) => {
  await game.open();
  await expectReady(game);
  const before = await game.cached();
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.includes('shortcut')));
    await cache.delete((await cache.keys()).find(({ url }) => url.includes('/core-')));
    dispatchEvent(new Event('online'));
  });
  await expect.poll(() => game.cached()).toEqual(before);
  host.stop();
  await game.reload();
});

test('an update that lost its shortcut while it waited opens with no signal', async ({ game, host, page }) => {
  const registration = (read) => page.evaluate(`navigator.serviceWorker.getRegistration('${host.url}').then(${read})`);
  await game.open();
  await expectReady(game);
  host.fault = (file) => (file === 'sw.js' ? sendAfter('/* A later version. */') : undefined);
  await registration((found) => found.update().then(() => {}));
  await expect.poll(() => registration(({ waiting }) => waiting?.state)).toBe('installed');
  // As the activation of the version before it would.
  await page.evaluate(async () => caches.delete((await caches.keys()).find((name) => name.includes('shortcut'))));

  // It takes over once no tab has the game, and so with no page to ask for a check.
  await page.goto(new URL('/outro/', host.url).href);
  await expect.poll(() => registration(({ waiting, active }) => !waiting && active.state)).toBe('activated');
  host.stop();
  await page.goto(host.url);
  await game.started();
});

for (const [name, change] of Object.entries({
  'with no room for the shortcut': `const { put } = Cache.prototype;
    Cache.prototype.put = function (key, file) {
      return typeof key === 'string' ? Promise.reject(new DOMException('', 'QuotaExceededError')) : put.call(this, key, file);
    };`,
  'in a browser other than Chromium': 'delete WorkerNavigator.prototype.userAgentData;',
})) {
  test(`${name}, the worker opens the game itself`, async ({ game, host }) => {
    host.fault = (file) => (file === 'sw.js' ? sendAfter(change) : undefined);
    await game.open({ realTime: true });
    await expectReady(game);
    host.stop();
    await game.reload();
    expect(await sourceOfPage(game)).toBe('');
  });
}

test("the installed page's policy stops a script that is not ours", async ({ game, page }) => {
  await game.open();
  await expectReady(game);
  await game.reload();
  await page.addScriptTag({ content: 'window.ran = 1' }).catch(() => {});
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect(page.locator('script[src^="core-"]')).toBeAttached();
});
