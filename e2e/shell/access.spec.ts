import AxeBuilder from '@axe-core/playwright';
import { botGame } from '../../tests/support/bot.ts';
import { gameWith, savedGameOf } from '../../tests/support/games.ts';
import { SimulatedPad } from '../support/pad.ts';
import { expect, test } from '../support/test.ts';

const finished = botGame({ pieces: 12 });

async function expectNoViolation(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'label-content-name-mismatch': { enabled: true } } })
    .setLegacyMode()
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(' | ')}`)).toEqual([]);
}

async function unfold(game) {
  const folded = game.dialog.locator('details:not([open]) > summary');
  while ((await folded.count()) > 0) await folded.first().click();
}

// Axe needs real timers, so these games run by the real clock, slowly.
test('playing, paused and ended have no violation @layouts', async ({ game, page }) => {
  await game.open({ realTime: true, stored: { settings: { pace: 'calm' } } });
  await game.press('ArrowDown', 'r');
  await expectNoViolation(page);
  await game.press('p');
  await expectNoViolation(page);
  await game.press('p');
  while (!(await game.overlayButton('Jogar novamente').isVisible())) await game.press('Space');
  await expect(game.overlayButton('Jogar novamente')).toBeFocused();
  await expectNoViolation(page);
});

test('dialogs and the viewer have no violation', async ({ game, page }) => {
  await game.open({ realTime: true, stored: { [`finished:${finished.id}`]: finished } });
  await new SimulatedPad(game).plug();
  await game.openMenu('Ajustes');
  await unfold(game);
  await expectNoViolation(page);
  await game.press('Escape');

  await game.openMenu('Rodadas');
  await expectNoViolation(page);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('?') });
  await expect(game.dialog).toContainText('Este arquivo não contém');
  await expectNoViolation(page);
  await game.press('Escape', 'Escape');

  await game.openMenu('Estatísticas');
  await unfold(game);
  await expectNoViolation(page);
  await page.getByLabel('Tranquilo').check();
  await expectNoViolation(page);
  await page.getByLabel('Original').check();
  await page
    .getByRole('button', { name: /^Rever/ })
    .first()
    .click();
  await page.getByLabel('Pausar o replay').click();
  await expectNoViolation(page);
});

test('the keyboard alone opens and closes a dialog, and the focus is always in sight', async ({ game, page }) => {
  await game.open();
  await game.press('p', 'Tab', 'Tab');
  await expect(game.overlayButton('Ajustes')).toBeFocused();
  await expect(game.overlayButton('Ajustes')).toHaveCSS('outline-style', 'solid');
  await game.press('Enter');
  await expect(game.dialog.getByLabel('Fechar')).toBeFocused();
  await game.press('p', 'r', 'Escape');
  await expect(game.overlayButton('Ajustes')).toBeFocused();
  await expect(page.locator('bb-sidebar').getByRole('button')).toHaveCount(0);
  await game.press('p');
  await expect(page.locator('bb-board')).toBeFocused();
});

test('menus fit 320 px at 200% text', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open({ stored: { [`finished:${finished.id}`]: finished } });
  await new SimulatedPad(game).plug();
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  const spilling = (scope) =>
    scope
      .locator('button, label, legend, h2, p, dd, td, .body')
      .evaluateAll((parts) =>
        parts
          .filter((part) => part.getBoundingClientRect().right > 320 || part.scrollWidth > part.clientWidth + 1)
          .map((part) => part.ariaLabel ?? part.textContent.trim().slice(0, 30)),
      );
  await game.lose();
  expect(await spilling(game.overlay)).toEqual([]);
  for (const name of ['Ajustes', 'Estatísticas']) {
    await game.openMenu(name);
    await unfold(game);
    expect(await spilling(game.dialog)).toEqual([]);
    await game.press('Escape');
  }
});

test('announces clears, level and result, briefly', async ({ game, page }) => {
  const ready = gameWith({ stack: '.OOOOOOOOO .OOOOOOOOO', kind: 'I', at: { turns: 1, column: -2 }, lines: 9 });
  await game.open({ stored: { game: savedGameOf(ready) } });
  const region = page.locator('bb-announcer').locator('[aria-live]');
  await game.press('p', 'ArrowDown');
  await expect(region).toBeEmpty();
  await game.press('Space');
  await expect(region).toHaveText('2 linhas, mais 300 pontos. Nível 2: as linhas valem 2 vezes. Velocidade 2 de 11.');
  await game.lose();
  await expect(region).toHaveText(/^A partida terminou com \d+ pontos e 11 linhas\.$/);
});

test('beside a wide result, the Tab key passes by the touch buttons', async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.open();
  async function stopsOnPad() {
    const stops = new Set();
    for (let presses = 0; presses < 20; presses++) {
      await game.press('Tab');
      stops.add(await page.locator('bb-touchpad').evaluate((pad) => pad.shadowRoot.activeElement?.dataset.action));
    }
    return [...stops].filter(Boolean).length;
  }
  await game.lose();
  expect(await stopsOnPad()).toBe(0);
  await game.press('r');
  expect(await stopsOnPad()).toBe(6);
});
