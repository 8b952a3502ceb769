import { expect } from '@playwright/test';
import { COLORS } from '../../src/render/theme.ts';
import { entriesFor } from '../../tests/support/storage.ts';
import { Fingers } from './fingers.ts';
import { bothStores, ofKind, openGamesIn } from './stores.ts';
import { problems, watch } from './watch.ts';

export const BUTTON_NAMES = {
  left: 'Mover para a esquerda',
  right: 'Mover para a direita',
  turn: 'Girar',
  softDrop: 'Acelerar a queda',
  hardDrop: 'Soltar',
  pause: 'Pausar',
};
export const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', turn: 'ArrowUp', hardDrop: 'Space' };

const frozenContexts = new WeakSet();

/** The game as a player meets it. The build has no test hooks: clock, chance and storage are set from outside. */
export class GamePage {
  /** Those of the whole test. One that expects an error takes it out. */
  errors = problems.errors;

  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.fingers = new Fingers(page);
    this.canvas = page.getByRole('img', { name: 'Tabuleiro', includeHidden: true }).locator('canvas');
    this.overlay = page.locator('bb-overlay');
    this.notice = page.locator('bb-notice');
    this.dialog = page.getByRole('dialog').last();
    watch(page.context());
  }

  /**
   * Opens the game with its first deal from `seed`, and `stored` in storage (once: a reload does not put it back).
   * Unless `realTime` is set, time passes only in `tick`.
   */
  async open({ seed = 2, stored = {}, realTime = false, suffix = '' } = {}) {
    const context = this.page.context();
    if (!realTime && !frozenContexts.has(context)) {
      frozenContexts.add(context);
      await context.clock.install({ time: '2026-12-25T12:00:00-03:00' });
      await context.clock.pauseAt('2026-12-25T12:01:00-03:00');
    }
    await this.page.addInitScript(
      ([first, entries]) => {
        // Words deal games, and bytes make the device's secret.
        let next = first;
        crypto.getRandomValues = (array) => array.fill(array instanceof Uint32Array ? next++ : first);
        if (entries.length === 0 || !location.protocol.startsWith('http') || sessionStorage.filled) return;
        sessionStorage.filled = true;
        for (const [key, text] of entries) localStorage.setItem(key, text);
      },
      [seed, entriesFor(stored)],
    );
    await this.page.goto(this.url + suffix);
    await this.started();
    return this;
  }

  /** Waits for the second script. */
  async started() {
    await this.canvas.waitFor();
    if (frozenContexts.has(this.page.context())) await this.tick(20);
    await this.page.locator('bb-announcer').waitFor({ state: 'attached' });
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  tick(ms) {
    return this.page.clock.runFor(ms);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  touchButton(action) {
    return this.page.locator('bb-touchpad').getByRole('button', { name: BUTTON_NAMES[action], exact: true });
  }

  overlayButton(name) {
    return this.overlay.getByRole('button', { name, exact: true });
  }

  figure(name) {
    return this.page.getByTestId(name);
  }

  /** Pauses, if need be, and opens one of the overlay's dialogs. */
  async openMenu(name) {
    if (!(await this.overlayButton(name).isVisible())) await this.press('Escape');
    await this.overlayButton(name).click();
    await expect(this.page.getByRole('dialog', { name })).toBeVisible();
  }

  /** Drops pieces where they spawn until the game ends, and waits until the result takes input. */
  async lose() {
    while (!(await this.overlayButton('Jogar novamente').isVisible())) await this.press('Space');
    await this.showResult();
  }

  /** Goes from the result, through the review, to the replay. */
  async watchReplay() {
    await this.figure('lesson').click();
    await this.tick(500);
    await this.dialog.getByRole('button', { name: 'Rever' }).click();
    await this.tick(500);
  }

  /** Stops playing for long enough that the result takes input. */
  async showResult() {
    await this.tick(500);
    await this.skipAnimations();
  }

  /** The result's entrance is CSS, and so runs in real time. */
  async skipAnimations() {
    await this.page.locator('bb-overlay, bb-board, bb-touchpad, bb-sidebar').evaluateAll((hosts) => {
      for (const animation of hosts.flatMap((host) => host.shadowRoot.getAnimations())) animation.finish();
    });
  }

  /** The names of the files in each of the origin's caches. */
  cached() {
    return this.page.evaluate(async () => {
      const filesIn = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
      const all = (await caches.keys()).map(async (name) => [name, (await filesIn(name)).sort()]);
      return Object.fromEntries(await Promise.all(all));
    });
  }

  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      Object.defineProperty(document, 'visibilityState', { value: value ? 'hidden' : 'visible', configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  /** The current `game`, the `waiting` ones, the `finished` ones in order, or else the record under a key. */
  async stored(what) {
    const { local, database } = await bothStores(this.page);
    const records = { ...database, ...local };
    const [current, ...waiting] = openGamesIn(local);
    const finished = ofKind(records, 'finished-game').sort((a, b) => a.order - b.order);
    return { ...records, game: current, waiting, finished }[what];
  }

  /** The board as it is painted in the default theme: a piece's letter for each solid block, else a dot. */
  picture() {
    return this.canvas.evaluate((canvas, colors) => {
      const copy = new OffscreenCanvas(10, 20).getContext('2d');
      copy.imageSmoothingEnabled = false;
      copy.drawImage(canvas, 0, 0, 10, 20);
      const { data } = copy.getImageData(0, 0, 10, 20);
      const letters = Array.from({ length: 200 }, (_, cell) => {
        const hex = [0, 1, 2].map((part) => data[cell * 4 + part].toString(16).padStart(2, '0')).join('');
        return Object.keys(colors).find((kind) => colors[kind] === `#${hex}`) ?? '.';
      });
      return letters.join('').match(/.{10}/g);
    }, COLORS);
  }

  /** The top row and the leftmost column of the highest blocks: where the piece is, while it is clear of the stack. */
  async position() {
    const rows = await this.picture();
    const row = rows.findIndex((cells) => /\w/.test(cells));
    const below = rows.slice(row, row + 4).map((cells) => cells.search(/\w/));
    return { row, column: Math.min(...below.filter((column) => column >= 0)) };
  }
}
