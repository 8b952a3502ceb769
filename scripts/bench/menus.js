// Drives the game's menus, mostly by functions that run in the page.
import { backupsOf } from './history.js';
import { amount } from './report.js';

/** @import { Size } from './history.js' */
/** @import { Phone } from './phone.js' */

/**
 * Runs in the page: presses a button once it is there, and gives the time at which it was found.
 * @param {{ name: string, isPressed?: boolean }} wanted
 */
export async function findButton({ name, isPressed = true }) {
  /** @type {(root: ParentNode) => Element[]} */
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [each, ...within(each.shadowRoot ?? new DocumentFragment())]);
  const isWanted = (/** @type {Element} */ each) =>
    each.localName === name || (each.localName === 'button' && (each.ariaLabel ?? each.textContent)?.trim() === name);
  for (;;) {
    const found = within(document).find(isWanted);
    if (found instanceof HTMLElement && isPressed) found.click();
    if (found) return performance.now();
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/**
 * Waits for the second script, and gives the page's time when it was seen.
 * @param {Phone} phone
 */
export const waitForFeatures = (phone) => phone.evaluate(findButton, { name: 'bb-announcer', isPressed: false });

/**
 * Times an export or an import, from `begin` until its message shows.
 * @param {Phone} phone
 * @param {() => Promise<unknown>} begin
 * @param {string} message
 */
export async function timeBackup(phone, begin, message) {
  await phone.evaluate(() => {
    const page = Object.assign(window, { longest: 0 });
    new PerformanceObserver((list) => {
      page.longest = Math.max(page.longest, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: 'longtask' });
  });
  const section = phone.page.locator('bb-backup');
  await section.waitFor();
  const start = performance.now();
  await begin();
  // Not a locator, whose search of the page would be most of the work.
  await section.evaluate(async ({ shadowRoot }, text) => {
    while (!shadowRoot?.textContent?.includes(text)) await new Promise((resolve) => setTimeout(resolve, 100));
  }, message);
  const longest = await phone.evaluate(() => /** @type {{ longest?: number }} */ (window).longest ?? 0);
  return `${amount((performance.now() - start) / 1000, 's')}, longest task ${amount(longest, 'ms')}`;
}

/** @param {Phone} phone */
export async function openSettings(phone) {
  await phone.openGame();
  await phone.page.keyboard.press('KeyP');
  await phone.evaluate(findButton, { name: 'Ajustes' });
}

/** @type {(phone: Phone, file: Parameters<import('@playwright/test').Locator['setInputFiles']>[0]) => Promise<string>} */
export const importFile = (phone, file) =>
  timeBackup(phone, () => phone.page.locator('bb-backup input[type=file]').setInputFiles(file), 'Backup importado');

/**
 * Imports a generated history of that size. “Ajustes” must be open.
 * @param {Phone} phone
 * @param {Size} size
 */
export async function importHistory(phone, size) {
  for (const text of backupsOf(size)) {
    await importFile(phone, { name: 'backup.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  }
}
