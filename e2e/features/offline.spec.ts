import { readFileSync } from 'node:fs';
import { firstPieceFiles, precachedBy } from '../../scripts/budgets.js';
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
    await game.press('p');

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
  await game.press('p');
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
    isForWorker && file === last && failures++ < 1 ? FAULTS['answers 503'] : undefined;
  await game.open();
  await game.press('p');
  await expect.poll(async () => failures === 1 && workerState(game)).toBe('none');
  await expect(game.figure('offline')).toContainText('Ainda não funciona sem internet');
  await game.tick(2000);
  await expect(game.figure('offline')).toHaveText('Funciona sem internet');
  await expectWholeOffline(game, host);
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
    for (const address of ['?', '', '?de=chat', '#a=1', '?#a=1', 'index.html', 'index.html?de=chat']) {
      await game.page.goto(host.url + address);
      await game.started();
    }
  });
}

test('the first pause says once that the game works offline: by a notice, and then by its last line', async ({
  game,
}) => {
  await game.open();
  await expectReady(game);
  await expect(game.figure('offline')).toBeHidden();
  await game.overlayButton('Fechar aviso').click();
  await expect(game.figure('offline')).toBeVisible();
});

const emptyCaches = ({ page }) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

test('an emptied cache is refilled on the next visit', async ({ game, host }) => {
  await game.open();
  await expectReady(game);
  const before = await game.cached();
  await emptyCaches(game);
  await game.reload();
  await expect.poll(() => game.cached()).toEqual(before);
  await expectWholeOffline(game, host);
});

test('a refill is checked too, and the game is not called ready until it is whole', async ({ game, host }) => {
  await game.open();
  await expectReady(game);
  await emptyCaches(game);
  const refused = new Set();
  host.fault = (file) => (file !== 'sw.js' && refused.add(file) ? FAULTS['answers with a page'] : undefined);
  await signalReturns(game);
  await expect.poll(() => [...refused]).toEqual(expect.arrayContaining(precached()));
  await expect(game.figure('offline')).toContainText('Ainda não funciona sem internet');
  expect(Object.values(await game.cached()).flat()).toEqual([]);

  // As some hosts do.
  const redirect = ({ response }) => response.writeHead(308, { location: './' }).end();
  host.fault = (_, __, path) => (path.endsWith('/index.html') ? redirect : undefined);
  await expect(async () => {
    await signalReturns(game);
    await expect(game.figure('offline')).toHaveText('Funciona sem internet', { timeout: 1000 });
  }).toPass();
  await expectWholeOffline(game, host);
});

test('with its cache emptied and a newer page on the host, it opens that page', async ({ game, host }) => {
  await game.open();
  await expectReady(game);
  await emptyCaches(game);
  host.rewrite = (page) => page.replace(/<style>.*?<\/style>/s, '');
  await game.reload();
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

test('a signal that drops just after the first script offers no reload, and the rest comes when it returns', async ({
  game,
  host,
  page,
}) => {
  const asked = [];
  const arrived = firstPieceFiles('dist');
  host.fault = (file) => (!arrived.includes(file) && asked.push(file) ? FAULTS['answers 503'] : undefined);
  await page.goto(host.url);
  await game.canvas.waitFor();
  await game.press('Space', 'p');
  const score = await game.figure('score').textContent();
  await expect.poll(() => asked.filter((file) => file === 'manifest.webmanifest').length).toBeGreaterThan(1);
  await expect(game.overlayButton('Recarregar')).toBeHidden();
  await expect(game.figure('offline')).toContainText('Ainda não funciona sem internet');

  host.fault = () => undefined;
  await signalReturns(game);
  await game.started();
  await expectReady(game);
  await expect(game.figure('score')).toHaveText(score);
});

test('a signal that drops just after the page is told, with a way to try again', async ({ game, host, page }) => {
  host.fault = (file) => (file === 'index.html' ? undefined : FAULTS['answers 503']);
  await page.goto(host.url);
  await expect(page.getByRole('status')).toContainText('Confira o link e a conexão');
  host.fault = () => undefined;
  await page.getByRole('button', { name: 'Tentar de novo' }).click();
  await game.started();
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
