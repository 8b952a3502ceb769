import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { waitFor } from '../wait-for.js';

const SETTLE_MS = 600;
/**
 * WebDriver's codes for the keys that type nothing.
 * @type {Record<string, string>}
 */
const KEYS = { Space: '\uE00D', Escape: '\uE00C' };

/**
 * Runs in the page: the visible elements that match, inside shadow roots too.
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {Element[]}
 */
function findAll(selector, root = document) {
  /** @param {Element} element */
  const isVisible = (element) => element.checkVisibility({ visibilityProperty: true });
  return [...root.querySelectorAll('*')].flatMap((element) => [
    ...(element.matches(selector) && isVisible(element) ? [element] : []),
    ...(element.shadowRoot ? findAll(selector, element.shadowRoot) : []),
  ]);
}

/** Sees and plays the game through real key and mouse events, in either browser. */
export class Player {
  /** @param {import('./browser.js').Browser} browser */
  constructor(browser) {
    this.browser = browser;
  }

  /**
   * Opens an address, and waits for the second script.
   * @param {string} url
   */
  async open(url) {
    await this.browser.visit('about:blank');
    await this.browser.visit(url);
    await waitFor('the game to start', () => this.browser.evaluate("!!customElements.get('bb-announcer')"));
  }

  /**
   * Runs `read` in the page, on the last visible element that matches and holds `text`.
   * @template T
   * @param {string} selector
   * @param {string} text
   * @param {(element: any) => T} read
   * @returns {Promise<T>}
   */
  async inspect(selector, text, read) {
    const matches = `(${findAll})(${JSON.stringify(selector)})`;
    const element = `${matches}.findLast((element) => element.textContent.includes(${JSON.stringify(text)}))`;
    const expression = `[${element}].filter(Boolean).map(${read}).map((value) => JSON.stringify(value)).join()`;
    return JSON.parse(await waitFor(`${selector} ${text}`, () => this.browser.evaluate(expression)));
  }

  /** @param {string} selector */
  sees(selector) {
    return this.browser.evaluate(`(${findAll})(${JSON.stringify(selector)}).length > 0`);
  }

  /** @param {string} name the file's path, without its extension */
  async photograph(name) {
    await sleep(SETTLE_MS);
    writeFileSync(`${name}.png`, await this.browser.screenshot(), 'base64');
  }

  /** @param {'score' | 'record'} name */
  figure(name) {
    return this.inspect(`[data-testid=${name}]`, '', ({ textContent }) => Number(textContent.replace(/\D/g, '')));
  }

  /** The highest row of the board that shows a block, or -1. Blocks are bright, and the board and the ghost dark. */
  topRow() {
    return this.inspect('[aria-label=Tabuleiro] canvas', '', (canvas) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
      const middles = Array.from({ length: 200 }, (_, cell) => {
        const x = Math.floor((((cell % 10) + 0.5) * width) / 10);
        const y = Math.floor(((Math.floor(cell / 10) + 0.5) * height) / 20);
        return (y * width + x) * 4;
      });
      return Math.floor(middles.findIndex((at) => Math.max(...data.subarray(at, at + 3)) > 180) / 10);
    });
  }

  /** @param {string[]} keys characters, or the names in `KEYS` */
  press(...keys) {
    const actions = keys.flatMap((key) => ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })));
    return this.browser.perform([{ type: 'key', id: 'keyboard', actions }]);
  }

  /**
   * @param {string} selector
   * @param {string} text
   */
  async click(selector, text = '') {
    const middle = await this.inspect(selector, text, (element) => {
      element.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    });
    const press = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    await this.browser.perform([
      { type: 'pointer', id: 'mouse', actions: [{ type: 'pointerMove', ...middle }, ...press] },
    ]);
  }
}
