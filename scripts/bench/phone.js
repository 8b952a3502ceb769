import { setTimeout as sleep } from 'node:timers/promises';
import { waitFor } from '../wait-for.js';
import { entriesFor, SEED } from './games.js';

/** @import { Browser, BrowserContext, CDPSession, Page } from '@playwright/test' */

const SCREEN = { viewport: { width: 393, height: 727 }, deviceScaleFactor: 2.75, isMobile: true, hasTouch: true };
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const CPU_SLOWDOWN = 4;
/** Desktop Chromium keeps two cores busy for half a second setting up a new window, which is no part of any page. */
const NEW_WINDOW_MS = 800;

/** Long enough for an entrance, an effect or the tail of a sound to finish. */
export const SETTLE_MS = 1500;

/**
 * One page on an emulated phone with a new profile. Playwright's locators cost time and count as a gesture, which starts
 * the sound, so during a measurement the page is read through DevTools.
 */
export class Phone {
  /**
   * @param {Page} page
   * @param {CDPSession} devtools
   */
  constructor(page, devtools) {
    this.page = page;
    this.devtools = devtools;
  }

  /**
   * Runs a function in the page.
   * @template Argument, Result
   * @param {(argument: Argument) => Result} run
   * @param {Argument} [argument]
   * @returns {Promise<Awaited<Result>>}
   */
  async evaluate(run, argument) {
    const expression = `(${run})(${JSON.stringify(argument)})`;
    const reply = await this.devtools.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
    if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.exception?.description);
    return reply.result.value;
  }

  /** A throttled page keeps a core busy even while it is idle, so a page that stays open must be let go. */
  slowCpu(isSlow = true) {
    return this.devtools.send('Emulation.setCPUThrottlingRate', { rate: isSlow ? CPU_SLOWDOWN : 1 });
  }

  async slowNetwork() {
    await this.devtools.send('Network.enable');
    await this.devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  }

  /**
   * Opens the game with `stored` in storage, and waits until it has installed itself. A stored game opens paused.
   * @param {{ settings?: object } & Record<string, unknown>} stored
   */
  async openGame({ settings, ...rest } = {}) {
    const entries = entriesFor({ ...rest, settings: { gestureHintSeen: true, ...settings } });
    await this.page.addInitScript(
      ({ entries, seed }) => {
        Object.assign(crypto, { getRandomValues: (/** @type {Uint32Array} */ array) => array.fill(seed) });
        for (const [key, text] of entries) localStorage.setItem(key, text);
      },
      { entries, seed: SEED },
    );
    await this.page.goto('./');
    await waitFor('the worker', () => this.evaluate(() => !!navigator.serviceWorker.controller));
  }

  /** Opens a new tab of the same profile, and closes this one. */
  async replaceTab() {
    const next = await newTab(this.page.context());
    await this.page.close();
    await sleep(SETTLE_MS / 3);
    return next;
  }

  /** Pauses, and waits for all to come to rest. It fails unless the game was running. */
  async pause() {
    await this.page.keyboard.press('KeyP');
    await this.expectPaused();
    await sleep(SETTLE_MS);
  }

  expectPaused() {
    return this.page.getByRole('heading', { name: 'Pausa' }).waitFor();
  }

  /** @param {'TaskDuration' | 'ProcessTime' | 'JSHeapUsedSize' | 'Nodes'} name */
  async metric(name) {
    const { metrics } = await this.devtools.send('Performance.getMetrics');
    return metrics.find((metric) => metric.name === name)?.value ?? Number.NaN;
  }

  /**
   * The milliseconds that the main thread works while `activity` lasts.
   * @param {() => Promise<unknown>} activity
   */
  async busyDuring(activity) {
    const before = await this.metric('TaskDuration');
    await activity();
    return ((await this.metric('TaskDuration')) - before) * 1000;
  }
}

/** @param {BrowserContext} context */
async function newTab(context) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return new Phone(page, devtools);
}

/** @typedef {<T>(measure: (phone: Phone) => Promise<T>) => Promise<T>} OnPhone */

/**
 * Gives a function that takes one measurement on a phone of its own.
 * @param {Browser} browser
 * @param {string} baseURL
 * @returns {OnPhone}
 */
export function phonesOf(browser, baseURL) {
  return async (measure) => {
    const context = await browser.newContext({ ...SCREEN, baseURL });
    try {
      const phone = await newTab(context);
      await sleep(NEW_WINDOW_MS);
      return await measure(phone);
    } finally {
      await context.close();
    }
  };
}
