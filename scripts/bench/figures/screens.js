import { setTimeout as sleep } from 'node:timers/promises';
import { botGame } from '../games.js';
import { NEW_PLAYER, TEN_YEARS } from '../history.js';
import { findButton, importHistory, waitForFeatures } from '../menus.js';
import { SETTLE_MS } from '../phone.js';
import { amount, median, ratioRow } from '../report.js';

/** @import { Size } from '../history.js' */
/** @import { Phone } from '../phone.js' */

const SAMPLES = 3;

/**
 * The screens to open, in order, starting from a result. Each step clicks `press` (a button's name or a selector path),
 * waits for `shows`, and presses Escape `back` times. In a path, each selector is looked up inside the previous match.
 * @type {{ name: string, press: string | string[], shows: string[], back?: number, needsHistory?: boolean }[]}
 */
const WALK = [
  { name: 'The review', press: ['bb-app', 'bb-result', 'bb-lesson', 'button'], shows: ['bb-review', 'nav'] },
  { name: 'A try', press: 'Tente você', shows: ['bb-review', '.trying'], back: 2 },
  { name: 'Sending', press: 'Desafiar alguém', shows: ['bb-send-round', 'form'] },
  { name: 'The QR code', press: 'QR code', shows: ['bb-round-qr', '.qr'], back: 2 },
  { name: '“Ajustes”', press: 'Ajustes', shows: ['bb-settings', 'dialog'], back: 1 },
  { name: '“Rodadas”', press: 'Rodadas', shows: ['bb-rounds', '.season'] },
  { name: 'A round', press: ['bb-rounds', '.season'], shows: ['bb-round', 'footer'], back: 1 },
  { name: '“Nova rodada”', press: 'Nova rodada', shows: ['bb-new-round', 'dialog'], back: 1 },
  { name: '“Colar link”', press: 'Colar link', shows: ['bb-paste-link', 'dialog'], back: 2 },
  { name: '“Estatísticas”', press: 'Estatísticas', shows: ['bb-statistics', 'ol'] },
  { name: 'A replay', press: ['bb-statistics', 'li button'], shows: ['bb-app', 'bb-viewer', 'section'], back: 1 },
  { name: 'All games', press: 'Todas as partidas', shows: ['bb-all-games', 'ol'], back: 1, needsHistory: true },
  { name: "A habit's review", press: 'Tente você', shows: ['bb-habit-review', 'nav'], needsHistory: true },
];

/**
 * Runs in the page: the time to the end of the first frame that has the element. It counts from the click, or with no
 * click from the frame before.
 * @param {{ press?: string[] | undefined, shows: string[] }} paths
 */
async function timeUntilShown({ press, shows }) {
  /** @type {(path: string[], root?: ParentNode | null) => HTMLElement | null | undefined} */
  const at = ([selector = '', ...rest], root = document) => {
    const found = /** @type {HTMLElement | null | undefined} */ (root?.querySelector(selector));
    return rest.length > 0 ? (at(rest, found?.shadowRoot ?? null) ?? at(rest, found ?? null)) : found;
  };
  let [clickedAt, frameAt] = [0, 0];
  const listening = new AbortController();
  const note = () => {
    clickedAt = performance.now();
  };
  addEventListener('click', note, { capture: true, signal: listening.signal });
  if (press) at(press)?.click();
  const deadline = performance.now() + 60_000;
  do {
    frameAt = performance.now();
    if (frameAt > deadline) throw new Error(`The page never showed '${shows.join(' ')}'.`);
    await new Promise(requestAnimationFrame);
  } while (!at(shows));
  await new Promise((resolve) => setTimeout(resolve));
  listening.abort();
  return performance.now() - (clickedAt || frameAt);
}

/**
 * Drops pieces until the game is lost.
 * @param {Phone} phone
 */
async function lose(phone) {
  const shown = phone.evaluate(timeUntilShown, { shows: ['bb-app', 'bb-result', '.story'] });
  for (;;) {
    await phone.page.keyboard.press('Space');
    const time = await Promise.race([shown, sleep(SETTLE_MS / 2)]);
    if (time !== undefined) return time;
  }
}

/**
 * Opens each screen for the first time since the launch, after a game of over 100 pieces.
 * @param {Phone} first
 * @param {Size} size
 */
async function walk(first, size) {
  await first.openGame({ game: botGame(100, 'original').saved });
  await first.evaluate(findButton, { name: 'Ajustes' });
  await importHistory(first, size);
  const phone = await first.replaceTab();
  await phone.page.goto('./');
  await waitForFeatures(phone);
  await phone.slowCpu();
  await phone.page.keyboard.press('KeyP');

  const times = new Map([['The result', await lose(phone)]]);
  for (const { name, press, shows, back = 0, needsHistory } of WALK) {
    if (needsHistory && size.games === 0) continue;
    await sleep(SETTLE_MS);
    const shown = phone.evaluate(timeUntilShown, { shows, press: Array.isArray(press) ? press : undefined });
    if (!Array.isArray(press)) await phone.evaluate(findButton, { name: press });
    times.set(name, await shown);

    for (let step = 0; step < back; step++) {
      await sleep(SETTLE_MS / 2);
      await phone.page.keyboard.press('Escape');
    }
  }
  return times;
}

/** @type {import('../report.js').Figure} */
export async function screens(onPhone) {
  /** @type {Record<'fresh' | 'old', Map<string, number>[]>} */
  const walks = { fresh: [], old: [] };
  for (let round = 0; round < SAMPLES; round++) {
    walks.fresh.push(await onPhone((phone) => walk(phone, NEW_PLAYER)));
    walks.old.push(await onPhone((phone) => walk(phone, TEN_YEARS)));
  }
  return [...(walks.old[0]?.keys() ?? [])].map((name) => {
    const [baseline = 0, value = 0] = [walks.fresh, walks.old].map((all) =>
      median(all.map((times) => times.get(name) ?? Number.NaN)),
    );
    const figure = `${name}, with 10,000 games`;
    // A screen that needs a history has no baseline.
    return baseline
      ? ratioRow(figure, { value, baseline, of: 'new', unit: 'ms' })
      : { figure, measured: amount(value, 'ms') };
  });
}
