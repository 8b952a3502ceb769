// Plays the build in Firefox and in WebKit, and leaves screenshots to look at. Run by `npm run smoke`.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { serveBuild } from '../../cli/server.js';
import { waitFor } from '../wait-for.js';
import { launchFirefox } from './firefox.js';
import { Player } from './player.js';
import { lose, playRound, sendRound } from './round.js';
import { launchWebKit } from './webkit.js';

const BROWSERS = { firefox: launchFirefox, webkit: launchWebKit };
const SCREENS = { phone: { width: 393, height: 727 }, desktop: { width: 1280, height: 720 } };
const SCREENSHOTS = 'smoke-results';
const LOOPBACK = { host: '127.0.0.1', port: 0 };

/** @param {Player} player */
async function dropAndScore(player) {
  const before = await player.figure('score');
  await player.press('Space');
  await waitFor('the score to rise', async () => (await player.figure('score')) > before);
}

/** Runs in the page: notes how many records the database has, once it answers. */
function countRecords() {
  const opening = indexedDB.open('blocos-de-bolso');
  opening.onsuccess = () => {
    const counting = opening.result.transaction('records').objectStore('records').count();
    counting.onsuccess = () => Object.assign(window, { records: counting.result });
    opening.result.close();
  };
}

/**
 * From the pause, goes through the main screens in two themes, taking a picture of each.
 * @param {Player} player
 * @param {string} prefix
 */
async function tour(player, prefix) {
  /** @param {string} view */
  const photograph = (view) => player.photograph(join(SCREENSHOTS, `${prefix}-${view}`));
  for (const theme of ['Voxel', 'Macio']) {
    const name = theme.toLowerCase();
    await player.click('button', 'Ajustes');
    await player.click('label', theme);
    await photograph(`${name}-settings`);
    const fills = await player.inspect('dialog', '', ({ offsetWidth }) => offsetWidth === document.body.offsetWidth);
    assert.equal(fills, prefix.endsWith('phone'), 'The dialog has the layout of another screen size.');
    await player.click('dialog [aria-label=Fechar]');
    await player.click('button', 'Reiniciar');
    await dropAndScore(player);
    await photograph(`${name}-playing`);
    await player.press('Escape');
    await photograph(`${name}-paused`);
  }
}

/**
 * From the pause, loses a game, opens its review and tries the costliest piece.
 * @param {Player} player
 * @param {string} prefix of the screenshots
 */
async function review(player, prefix) {
  await player.click('button', 'Continuar');
  // Pieces that were only dropped are not reviewed.
  for (let piece = 0; piece < 6; piece++) await player.press('a', 'Space');
  await lose(player);
  await player.click('[data-testid=lesson]');
  await player.photograph(`${prefix}-1-mistake`);
  await player.click('button', 'Tente você');
  await player.press(...'aaaaa');
  await player.photograph(`${prefix}-2-trying`);
  await player.press('Space');
  await waitFor('the verdict', () => player.sees('.actions .primary'));
  await player.photograph(`${prefix}-3-verdict`);
  await player.click('dialog [aria-label=Fechar]');
  await player.click('button', 'Jogar novamente');
  await player.press('Escape');
}

mkdirSync(SCREENSHOTS, { recursive: true });
// The browsers are not in the terminal's process group, so they must be ended on the way out.
process.once('SIGINT', () => process.exit(130));
process.once('SIGTERM', () => process.exit(143));

for (const [name, launch] of Object.entries(BROWSERS)) {
  test(name, { timeout: 300_000 }, async (t) => {
    const profile = mkdtempSync(join(tmpdir(), `smoke-${name}-`));
    const browser = await launch(profile);
    const player = new Player(browser);
    const site = await serveBuild('dist', LOOPBACK);
    t.diagnostic(`${name} ${browser.version}`);
    t.after(async () => {
      site.stop();
      await browser.close();
      rmSync(profile, { recursive: true, maxRetries: 5 });
    });

    await t.test('it loads, and a piece falls', async () => {
      await player.open(site.url);
      await waitFor('a piece', async () => (await player.topRow()) >= 0);
      const row = await player.topRow();
      await waitFor('the piece to fall', async () => (await player.topRow()) > row);
    });

    await t.test('a piece drops and scores', async () => {
      await dropAndScore(player);
    });

    await t.test('the record survives a reload', async () => {
      await player.press('Escape');
      const score = await player.figure('score');
      await player.click('button', 'Reiniciar');
      await player.open(site.url);
      assert.ok(score > 0);
      assert.deepEqual([await player.figure('score'), await player.figure('record')], [0, score]);
    });

    await t.test('the page that was left does not block the database', async () => {
      await browser.evaluate(`!(${countRecords})()`);
      await waitFor('the database', () => browser.evaluate('window.records > 0'));
    });

    await t.test('it starts and plays with the server stopped', async () => {
      await waitFor('the service worker', () => browser.evaluate('!!navigator.serviceWorker.controller'));
      site.stop();
      await assert.rejects(fetch(site.url));
      await player.open(site.url);
      await player.click('button', 'Continuar');
      await dropAndScore(player);
      await player.press('Escape');
    });

    for (const [screen, { width, height }] of Object.entries(SCREENS)) {
      await t.test(`its menus open offline, and are photographed at ${screen} size`, async () => {
        await browser.resize(width, height);
        await tour(player, `${name}-${screen}`);
      });
    }

    await t.test('a lost game is reviewed offline, in a Web Worker', async () => {
      await browser.resize(SCREENS.phone.width, SCREENS.phone.height);
      await review(player, join(SCREENSHOTS, `${name}-review`));
    });

    await t.test("a round made offline opens on a friend's first visit, though a chat has encoded its #", async (t) => {
      // Another port is another origin: no saves, and no worker.
      const friendsSite = await serveBuild('dist', LOOPBACK);
      t.after(friendsSite.stop);
      const prefix = join(SCREENSHOTS, `${name}-round`);
      const { fragment, score } = await sendRound(player, prefix);
      await playRound(player, prefix, `${friendsSite.url}%23${fragment}`, score);
    });
  });
}
