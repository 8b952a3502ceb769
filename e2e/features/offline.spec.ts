import { cpSync, readFileSync } from 'node:fs';
import { generateSW } from 'workbox-build';
import { precachedBy } from '../../scripts/budgets.js';
import { HOME_MARKER } from '../../src/platform/home.ts';
import { FAULTS } from '../support/careless-host.ts';
import { expect, expectReady, READY, test } from '../support/on-careless-host.ts';

const precached = () => precachedBy(readFileSync('dist/sw.js', 'utf8'));

const signalReturns = ({ page }) => page.evaluate(() => dispatchEvent(new Event('online')));
const workerState = ({ page }) =>
  page.evaluate(async () => {
    const { installing, waiting, active } = (await navigator.serviceWorker.getRegistration()) ?? {};
    return (installing ?? waiting ?? active)?.state ?? 'none';
  });

async function expectWholeOffline(game, host) {
  host.stop();
  await game.reload();
  await game.openMenu('Ajustes');
}

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`a host that ${name}, for each file in turn, delays the install and spoils nothing`, async ({ game, host }) => {
    const files = ['sw.js', ...precached()];
    const failed = new Set();
    let bad = files[0];
    host.fault = (file, isForWorker) => (isForWorker && file === bad && failed.add(file) ? fault : undefined);
    await game.open();

    for (const next of [...files.slice(1), undefined]) {
      // The browser merges a new attempt with one that is just ending, so the signal may have to return twice.
      const outcome = () => (failed.has(bad) ? workerState(game) : signalReturns(game));
      await expect.poll(outcome, { message: bad, intervals: [25] }).toBe('none');
      await expect(game.page.getByText(READY)).not.toBeAttached();
      bad = next;
    }
    await signalReturns(game);
    await expectReady(game);
    await expectWholeOffline(game, host);
  });
}

test('a slow host is waited for, file by file, and the game is ready only after the last', async ({ game, host }) => {
  const held = [];
  host.fault = (_, isForWorker) => (isForWorker ? ({ send }) => held.push(send) : undefined);
  await game.open();
  for (const file of ['sw.js', ...precached()]) {
    await expect.poll(() => held.length, { message: file, intervals: [25] }).toBe(1);
    await expect(game.page.getByText(READY)).not.toBeAttached();
    held.pop()();
  }
  await expectReady(game);
});

test('a failed download is retried with no sign from the browser, from a host that edits pages', async ({
  game,
  host,
}) => {
  const last = precached().at(-1);
  let failures = 0;
  host.rewrite = (page) => page.replace('</head>', `<!-- ${performance.now()} --><meta name="host"></head>`);
  host.fault = (file, isForWorker) =>
    isForWorker && file === last && failures++ < 2 ? FAULTS['answers 503'] : undefined;
  await game.open();
  await game.press('p');
  await expect.poll(async () => failures === 2 && workerState(game)).toBe('none');
  await expect(game.figure('offline')).toContainText('Ainda não funciona sem internet');
  await game.tick(2000);
  await expect(game.figure('offline')).toHaveText('Funciona sem internet');
  await expectWholeOffline(game, host);
});

for (const [which, name] of Object.entries({ 'the precache': 'precache', 'the shortcut': 'shortcut', both: '' })) {
  test(`when another site on the origin has emptied ${which}, all is kept again`, async ({ game, host, page }) => {
    await game.open();
    await expectReady(game);
    const before = await game.cached();
    await page.evaluate(async (part) => {
      for (const cache of await caches.keys()) if (cache.includes(part)) await caches.delete(cache);
    }, name);
    expect(await game.cached()).not.toEqual(before);
    await game.reload();
    await expect.poll(() => game.cached()).toEqual(before);
    await expectWholeOffline(game, host);
  });
}

test("a cache that version 1.0.0's worker filled with pages heals by itself", async ({ game, host, page }) => {
  const folder = test.info().outputPath('old');
  cpSync('dist', folder, { recursive: true });
  await generateSW({
    globDirectory: folder,
    swDest: `${folder}/sw.js`,
    globPatterns: ['index.html', ...precached()],
    navigateFallback: 'index.html',
    dontCacheBustURLsMatching: /-[\w-]{8}\.js$/,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  });
  host.folder = folder;
  host.fault = (file, isForWorker) =>
    isForWorker && /-.*\.js$/.test(file) ? FAULTS['answers with a page'] : undefined;
  await game.open();
  await expect.poll(() => workerState(game)).toBe('activated');
  const script = precached().find((file) => file.endsWith('.js'));
  const kept = () => page.evaluate(async (file) => (await caches.match(file))?.text(), script);
  expect(await kept()).toContain('Volte logo');

  Object.assign(host, { folder: 'dist', fault: () => undefined });
  await signalReturns(game);
  await expect.poll(kept).toBeUndefined();
  await expectWholeOffline(game, host);
});

const STRAYS = ['/x/', '/index.html/', '/x/y/z', ''];

test('on a host that answers any address with the game, a wrong one leads to the whole of it', async ({
  game,
  host,
  page,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  host.unknown = 'index.html';
  for (const stray of STRAYS) {
    await page.goto(`${host.url.slice(0, -1)}${stray}#a=1`, { waitUntil: 'commit' });
    await expect(page).toHaveURL(`${host.url}#a=1`);
    await game.started();
  }
  await game.openMenu('Ajustes');
});

test('a signal that drops just after the page offers no reload, and the rest comes when it returns', async ({
  game,
  host,
  page,
}) => {
  const asked = [];
  host.fault = (file) => (file.endsWith('.js') && asked.push(file) ? FAULTS['answers 503'] : undefined);
  await page.goto(host.url);
  await game.press('Space', 'p');
  const score = await game.figure('score').textContent();
  await expect.poll(() => asked.filter((file) => file === HOME_MARKER).length).toBeGreaterThan(1);
  await expect(game.overlayButton('Atualizar')).toBeHidden();

  host.fault = () => undefined;
  await signalReturns(game);
  // Where the browser will not fetch a failed module again, it takes the reload.
  const reload = game.overlayButton('Atualizar');
  await expect.poll(async () => (await game.notice.count()) > 0 || reload.isVisible()).toBe(true);
  if (await reload.isVisible()) await reload.click();
  await expectReady(game);
  await expect(game.figure('score')).toHaveText(score);
});

test('a wrong address, or a # turned into %23, leads to the game by the 404 page', async ({ game, host, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  for (const [stray, rest] of [...STRAYS.map((path) => [`${path}#a=1`, '#a=1']), ['/%23a=1', '#a=1']]) {
    await page.goto(host.url.slice(0, -1) + stray, { waitUntil: 'commit' });
    await expect(page).toHaveURL(host.url + rest);
    await game.started();
  }
  await page.goto(new URL('/outro/', host.url).href);
  await expect(page.getByRole('status')).toContainText('Não foi possível abrir o jogo neste endereço');
});

test('with no signal, the worker leads a wrong address to the game', async ({ game, host, page }) => {
  await game.open();
  await expectReady(game);
  host.stop();
  for (const [stray, rest] of [
    ['x/?de=chat#a=1', '?de=chat#a=1'],
    ['index.html/', ''],
    ['%23a=1', '#a=1'],
  ]) {
    await page.goto(host.url + stray);
    await game.started();
    await expect(page).toHaveURL(host.url + rest);
  }
  await game.openMenu('Ajustes');
});
