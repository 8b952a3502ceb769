import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { NEW_PLAYER, TEN_YEARS } from '../history.js';
import { findButton, importFile, importHistory, openSettings, timeBackup, waitForFeatures } from '../menus.js';
import { SETTLE_MS } from '../phone.js';
import { amount, median, ratioRow } from '../report.js';
import { firstPiece } from './start.js';

/** @import { OnPhone, Phone } from '../phone.js' */
/** @import { Row } from '../report.js' */

const SIZES = [NEW_PLAYER, { games: 1000, rounds: 150 }, TEN_YEARS];
const SAMPLES = 3;
const LOCKS = 4;
const SCREENS = ['Estatísticas', 'Rodadas', 'Ajustes'];
/** @type {Record<string, number>} */
const LIMITS = { 'First piece': 1.2, 'A lock': 1.2, 'A pause': 1.2, 'Open “Estatísticas”': 3, 'Open “Rodadas”': 3 };

/**
 * One launch on the slow CPU, and then the main thread's CPU time for each action at full speed.
 * @param {Phone} phone
 */
async function sample(phone) {
  const busy = (/** @type {() => Promise<unknown>} */ act) =>
    phone.busyDuring(() => act().then(() => sleep(SETTLE_MS / 2)));
  const press = (/** @type {string} */ key) => () => phone.page.keyboard.press(key);
  /** @type {Record<string, number>} */
  const found = { 'First piece': await firstPiece(phone) };
  found['Every screen ready'] = await waitForFeatures(phone);
  await phone.slowCpu(false);
  await busy(press('KeyR'));
  await busy(press('Space'));
  const locks = [];
  for (let lock = 0; lock < LOCKS; lock++) locks.push(await busy(press('Space')));
  found['A lock'] = median(locks);
  found['A pause'] = await busy(press('KeyP'));
  await phone.page.requestGC();
  found.Heap = (await phone.metric('JSHeapUsedSize')) / 1000;
  for (const name of SCREENS) {
    found[`Open “${name}”`] = await busy(() => phone.evaluate(findButton, { name }));
    await busy(press('Escape'));
  }
  return found;
}

/**
 * Keeps a phone of each size open at once, so that their samples can take turns.
 * @type {<T>(onPhone: OnPhone, count: number, use: (phones: Phone[]) => Promise<T>, open?: Phone[]) => Promise<T>}
 */
const onPhones = (onPhone, count, use, open = []) =>
  open.length === count ? use(open) : onPhone((phone) => onPhones(onPhone, count, use, [...open, phone]));

/** @type {import('../report.js').Figure} */
export async function growth(onPhone) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  const file = join(folder, 'backup.txt');
  /** @type {Row[]} */
  const rows = [];
  await onPhones(onPhone, SIZES.length, async (phones) => {
    const players = phones.map((phone) => ({ phone, samples: /** @type {Record<string, number>[]} */ ([]) }));
    for (const [at, { phone }] of players.entries()) {
      await openSettings(phone);
      await importHistory(phone, SIZES[at] ?? NEW_PLAYER);
    }
    for (let round = 0; round < SAMPLES; round++) {
      for (const player of players) {
        player.phone = await player.phone.replaceTab();
        player.samples.push(await sample(player.phone));
      }
    }
    for (const name of Object.keys(players[0]?.samples[0] ?? {})) {
      const [baseline = 0, middle = 0, value = 0] = players.map(({ samples }) =>
        median(samples.map((each) => each[name] ?? 0)),
      );
      const [unit, limit] = [name === 'Heap' ? 'kB' : 'ms', LIMITS[name]];
      const row = ratioRow(`${name}, with 10,000 games`, { value, baseline, of: 'new', unit, ...(limit && { limit }) });
      rows.push({ ...row, measured: `${row.measured}; with 1,000, ${(middle / baseline).toFixed(2)} ×` });
    }

    const { phone } = /** @type {{ phone: Phone }} */ (players.at(-1));
    await phone.evaluate(findButton, { name: 'Ajustes' });
    await phone.slowCpu();
    const download = phone.page.waitForEvent('download', { timeout: 600_000 });
    const measured = await timeBackup(phone, () => phone.evaluate(findButton, { name: 'Exportar' }), 'nos downloads');
    await (await download).saveAs(file);
    rows.push({ figure: `Export them (${amount(statSync(file).size / 1e6, 'MB')})`, measured });
  });
  const measured = await onPhone(async (phone) => {
    await openSettings(phone);
    await phone.slowCpu();
    return importFile(phone, file);
  });
  rmSync(folder, { recursive: true });
  return [...rows, { figure: 'Import them', measured }];
}
