// Goes through the build with Orca, a real screen reader, and checks what it says. Run by `npm run smoke:orca`.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { serveBuild } from '../../cli/server.js';
import { waitFor } from '../wait-for.js';
import { launchOrca } from './orca.js';

const LOOPBACK = { host: '127.0.0.1', port: 0 };
const BOARD = /Tabuleiro embedded\. Teclado:/;

process.once('SIGINT', () => process.exit(130));
process.once('SIGTERM', () => process.exit(143));

const home = mkdtempSync(join(tmpdir(), 'smoke-orca-'));
const orca = await launchOrca(home);
const { page } = orca;
// Another port is another origin, with no saves.
const [site, friendsSite] = [await serveBuild('dist', LOOPBACK), await serveBuild('dist', LOOPBACK)];

await page.addInitScript(() => {
  addEventListener('keydown', ({ code }) => sessionStorage.setItem('key', code), true);
  navigator.share = async (data) => sessionStorage.setItem('sent', data?.url ?? '');
});

/**
 * Presses a key that Orca would keep for itself in browse mode, and checks that the page got it.
 * @param {string} key as X names it
 * @param {string} code as the page does
 */
async function pressThrough(key, code) {
  await page.evaluate(() => sessionStorage.removeItem('key'));
  orca.press(key);
  await waitFor(`the page to get ${key}`, () => page.evaluate((got) => sessionStorage.getItem('key') === got, code));
}

/**
 * Puts the focus on a control, and presses Enter.
 * @param {import('@playwright/test').Locator} control
 */
async function activate(control) {
  await control.focus();
  await orca.hear();
  orca.press('Return');
}

/** @param {string | RegExp} name */
const button = (name) => page.getByRole('button', { name }).last();

/** Piles pieces up beside where they spawn. Orca drops what it has yet to say at each key, so these keys pass it by. */
async function lose() {
  while ((await page.locator('main').getAttribute('data-phase')) === 'playing') {
    for (const key of ['ArrowLeft', 'Space']) await page.keyboard.press(key, { delay: 50 });
  }
}

await test('a game is named briefly, and gets its keys', async () => {
  await page.goto(site.url);
  await orca.hear(BOARD);
  await pressThrough('Left', 'ArrowLeft');
});

await test('each pause is heard once, with the board, and each resume gives the keys back', async () => {
  for (const key of ['p', 'Escape', 'p']) {
    orca.press(key);
    const said = await orca.hear(/Pausa\. Peça atual: .* Próxima peça: /);
    assert.equal(said.match(/Pausa/g)?.length, 1, said);
    orca.press('Tab');
    await orca.hear(/Reiniciar push button/);
    orca.press('Escape');
    await orca.hear(BOARD);
    await pressThrough('Right', 'ArrowRight');
  }
});

await test('the result is heard, and not again after a dialog', async () => {
  await lose();
  await orca.hear(/A partida terminou com \d+ pontos/);
  await activate(button('Ajustes'));
  await orca.hear();
  orca.press('Escape');
  assert.doesNotMatch(await orca.hear(), /A partida terminou/);
});

await test('“Ajustes” speaks its help, and “Nova tecla” gets a letter', async () => {
  await activate(button('Ajustes'));
  await orca.hear();
  orca.press('Tab', 'Tab');
  await orca.hear(/Original.* Fica mais rápido a cada 200 pontos/);
  await page.getByText('Teclas', { exact: true }).click();
  await activate(button('Nova tecla para Soltar'));
  await orca.hear(/Aperte a nova tecla/);
  orca.press('h');
  await orca.hear(/Tecla H adicionada/);
  orca.press('Escape');
});

await test('a try in the review gets the keys, and its verdict is heard', async () => {
  await activate(page.getByTestId('lesson'));
  await activate(button('Tente você'));
  await orca.hear(/Sua vez embedded/);
  await pressThrough('Right', 'ArrowRight');
  await orca.hear(/coluna/);
  orca.press('space');
  await page.locator('bb-review bb-key-focus').waitFor({ state: 'detached' });
  await orca.hear(new RegExp(await page.locator('bb-review .words h3').innerText()));
  orca.press('Escape');
});

await test("a round's link says who sent it, and an attempt ends with its outcome", async () => {
  const score = await page.getByTestId('score').textContent();
  await activate(button('Desafiar alguém'));
  await page.locator('form input').fill('Bia');
  await activate(page.locator('form .primary'));
  const link = await waitFor('the link', () => page.evaluate(() => sessionStorage.getItem('sent')));

  await page.goto(friendsSite.url + new URL(link).hash);
  await orca.hear(new RegExp(`Bia fez ${score} pontos`));
  orca.press('Return');
  await orca.hear(BOARD);
  await pressThrough('Left', 'ArrowLeft');
  await lose();
  await orca.hear(new RegExp(`A partida terminou.*${await page.locator('bb-round-verdict b').first().innerText()}`));
});

mkdirSync('smoke-results', { recursive: true });
writeFileSync('smoke-results/orca.txt', orca.transcript());
site.stop();
friendsSite.stop();
await orca.close();
rmSync(home, { recursive: true, maxRetries: 5 });
