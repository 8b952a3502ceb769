import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.js';
import { GamePage } from './game-page.ts';
import { bothStores } from './stores.ts';
import { expect } from './test.ts';

/** A browser with a profile on disk, which can die as it does with a flat battery. */
export class MortalBrowser {
  constructor(profile, url) {
    this.profile = profile;
    this.url = url;
  }

  /** Gives a page that has not opened the game yet. */
  async launch() {
    this.context = await chromium.launchPersistentContext(this.profile, launchOptions());
    await this.context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    this.game = new GamePage(await this.context.newPage(), this.url);
    return this.game;
  }

  /** Kills every process of this browser as soon as the database has caught up, and gives what storage then held. */
  async kill() {
    const session = await this.context.browser().newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    let held = {};
    await expect(async () => {
      const { local, database } = await bothStores(this.game.page);
      expect(database).toMatchObject(local);
      held = local;
    }).toPass({ timeout: 10_000 });

    const closed = once(this.context, 'close');
    // The browser's own process goes last, or the one that holds storage would notice and write it.
    const isMain = ({ type }) => Number(type === 'browser');
    for (const { id } of processInfo.sort((a, b) => isMain(a) - isMain(b))) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // A spare process may have left by itself.
      }
    }
    await closed;
    return held;
  }

  /** What `localStorage` holds, seen from a page of the site that runs no game. */
  async peek() {
    const page = await this.context.newPage();
    await page.goto(`${this.url}manifest.webmanifest`);
    const { local } = await bothStores(page);
    await page.close();
    return local;
  }

  close() {
    return this.context.close();
  }
}
