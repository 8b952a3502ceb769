import AxeBuilder from '@axe-core/playwright';
import { botGame } from '../../tests/support/bot.ts';
import { fixture } from '../../tests/support/fixtures.ts';
import { linkCode, rowOf } from '../../tests/support/rounds.ts';
import { button, settings } from '../support/rounds.ts';
import { catchShares, otherPhone, sendRound } from '../support/sharing.ts';
import { expect, test } from '../support/test.ts';

const [short, middling, calm] = JSON.parse(fixture('challenges-v1.json'));
const arrivalOf = ({ page }) => page.getByRole('dialog', { name: 'Rodada', exact: true });

test('a challenge goes to a phone that is offline and mid-game, and comes back beaten', async ({
  game: ana,
  context,
  browser,
  site,
}) => {
  await catchShares(context);
  await ana.open({ stored: { settings, game: botGame({ pieces: 0, finish: false }) } });
  await ana.press('p');
  await ana.lose();
  const sent = await sendRound(ana, 'Desafiar alguém', 'Ana');
  expect(sent).toEqual({
    text: expect.stringContaining('Fiz 198 pontos'),
    url: expect.stringContaining(`${site.url}#desafio=3.`),
  });

  const bia = await otherPhone(browser, site.url);
  await bia.open({ seed: 9, stored: { settings: { ...settings, pace: 'calm' } } });
  await bia.page.waitForFunction(() => navigator.serviceWorker.controller);
  await bia.page.context().setOffline(true);
  await bia.press('Space', 'ArrowLeft', 'Space', 'ArrowUp');
  const ownBoard = await bia.picture();

  await bia.page.goto(sent.url);
  await expect(arrivalOf(bia)).toContainText(/Ana fez\s+198.*Ritmo original.*fica guardada/s);
  await bia.reload();
  await button(bia, 'Aceitar o desafio').click();
  await bia.tick(5000);
  expect(await bia.position()).toEqual({ row: 0, column: 3 });
  await bia.press('Space');
  await expect(bia.figure('gap')).toHaveText(/^\D?0$/);

  await bia.press('r', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space', 'ArrowRight', 'Space');
  await expect(bia.figure('gap')).toHaveText('+4');
  await bia.lose();
  const score = await bia.figure('score').textContent();
  const reply = await sendRound(bia, 'Mandar meu resultado', 'Bia');
  await bia.tick(500);
  await bia.overlayButton('Voltar à minha partida').click();
  await expect.poll(() => bia.picture()).toEqual(ownBoard);
  expect([(await bia.stored('settings')).pace, bia.errors]).toEqual(['calm', []]);
  await bia.page.context().close();

  await ana.page.goto(reply.url);
  await expect(arrivalOf(ana)).toContainText(
    new RegExp(`Bia passou você.*Bia fez\\s+${score}\\s+pontos na 2ª tentativa.*Você fez\\s+198`, 's'),
  );
  await ana.page.goto(sent.url);
  await expect(arrivalOf(ana)).toContainText('Este link é seu');
});

test('on a first visit no piece falls until “Agora não”, and then the link is done with', async ({ game, page }) => {
  await game.open({ suffix: `#${calm.code}).` });
  await expect(arrivalOf(game)).toContainText(/Blocos de Bolso.*João 🎮 fez\s+12\.043.*Ritmo tranquilo/s);
  await game.tick(5000);
  await page.touchscreen.tap(3, 3);
  await button(game, 'Agora não').click();
  expect((await game.position()).row).toBe(0);
  await game.tick(1400);
  expect((await game.position()).row).toBe(1);
  await game.reload();
  await expect(game.overlayButton('Continuar')).toBeVisible();
  await expect(arrivalOf(game)).toBeHidden();
  expect(page.url()).toBe(game.url);
});

test('an attempt is taken up from its link again, also after it was left', async ({ game, page }) => {
  await game.open({ stored: { settings, game: botGame({ pieces: 3, finish: false }) } });
  const ownScore = await game.figure('score').textContent();
  await page.goto(`${game.url}#${middling.code}`);
  await expect(button(game, 'Aceitar o desafio')).toBeFocused();
  await game.press('Enter', 'Space');
  await page.goto(`${game.url}#${middling.code}`);
  await button(game, 'Continuar a tentativa').click();
  await game.press('p');
  await game.tick(500);
  await game.overlayButton('Voltar à minha partida').click();
  await expect(game.figure('score')).toHaveText(ownScore);
  await page.goto(`${game.url}#${middling.code}`);
  await button(game, 'Continuar a tentativa').click();
  await expect(game.figure('score')).toHaveText('36');
  await game.press('p');
  await expect(game.overlayButton('Voltar à minha partida')).toBeVisible();
});

test('a nickname stays text, and the arrival fits the smallest screens', async ({ game, page }) => {
  const saved = botGame({ pace: 'calm', pieces: 100 });
  await game.open({ stored: { attempts: [{ id: 'a', seed: 1, pace: 'calm', score: 12_345, over: true }] } });
  for (const [id, nickname] of ['<b>a</b><img x>', 'שלום 12', 'W'.repeat(16)].entries()) {
    await page.goto(`${game.url}#${linkCode(saved, { id, nickname, attempt: 12 })}`);
    await expect(arrivalOf(game).locator('li:not(.own) bdi').last()).toContainText(nickname);
  }
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of await arrivalOf(game).locator('.patch, button').all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test('the arrival is opaque in forced colours', async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await game.open({ suffix: `#${middling.code}` });
  await expect(arrivalOf(game)).toHaveCSS('background-color', /^rgb\(/);
});

test('a table of five that does not fit says how many rows are below, until they are in view', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 568, height: 320 });
  const others = [2, 3, 4, 5].map((id) => rowOf(id, `Pessoa ${id}`, 100 - id));
  await game.open({ suffix: `#${linkCode(botGame({ pieces: 0 }), { nickname: 'Ana', others })}` });
  const [fifth, sign] = [arrivalOf(game).getByRole('listitem').last(), arrivalOf(game).getByText(/^mais \d$/)];
  await expect(fifth).not.toBeInViewport({ ratio: 0.7 });
  await expect(async () => {
    await game.tick(20);
    await sign.click({ timeout: 500 });
  }).toPass();
  await expect(fifth).toBeInViewport({ ratio: 0.95 });
  await expect(sign).toBeHidden();
});

test('the arrival passes an audit of accessibility', async ({ game, page }) => {
  await game.open({ realTime: true, suffix: `#${middling.code}` });
  await expect(button(game, 'Aceitar o desafio')).toHaveAccessibleDescription(/^Consegue/);
  await expect(page.locator('bb-arrival bb-spoken')).toHaveText('Capivara fez 2.810 pontos.');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('a record of the first release gives a gap, from its replay', async ({ game }) => {
  const record = botGame({ pieces: 10 });
  const records = { original: record.game.score, calm: 0 };
  await game.open({ stored: { settings, records, [`finished:${record.id}`]: record } });
  await game.press('Space');
  await expect(game.figure('gap')).toHaveText(/\d/);
});

test('a link opens over a replay, Back returns to it, and accepting leaves it for good', async ({ game, page }) => {
  await game.open({ stored: { settings }, suffix: `#${JSON.parse(fixture('replays-v1.json'))[1].code}` });
  const viewer = page.getByLabel('Posição');
  await expect(viewer).toBeVisible();
  await page.goto(`${game.url}#${short.code}`);
  await expect(arrivalOf(game)).toBeVisible();
  await page.goBack();
  await expect(arrivalOf(game)).toBeHidden();
  await expect(viewer).toBeVisible();

  await page.goto(`${game.url}#${middling.code}`);
  await expect(arrivalOf(game)).toBeVisible();
  await game.reload();
  await button(game, 'Aceitar o desafio').click();
  await game.press('Space');
  await expect(game.figure('score')).toHaveText('36');
  await game.reload();
  await expect(game.overlayButton('Sair da rodada')).toBeVisible();
  await expect(viewer).toBeHidden();
});

test('with storage forbidden, a challenge is still played and the own game comes back', async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await game.open();
  await game.press('Space', 'Space');
  const ownScore = await game.figure('score').textContent();
  await page.goto(`${game.url}#${middling.code}`);
  await button(game, 'Aceitar o desafio').click();
  await game.lose();
  await game.overlayButton('Voltar à minha partida').click();
  await expect(game.figure('score')).toHaveText(ownScore);
});

test('the arrival says that the current game is kept, and claims to work offline only when it does', async ({
  game,
  page,
}) => {
  await game.open({ stored: { settings }, suffix: `#${middling.code}` });
  await expect(arrivalOf(game)).toContainText(/sem anúncios\.\s*$/);
  await button(game, 'Aceitar o desafio').click();
  await game.press('Space');
  await page.goto(`${game.url}#${linkCode(botGame({ seed: 5 }))}`);
  await expect(arrivalOf(game)).toContainText('Sua partida de 36 pontos fica guardada');
  await game.press('Enter');
  await game.press('p');
  await expect(game.overlayButton('Voltar à minha partida')).toHaveAccessibleDescription(/^36 pontos/);
});

test('a double tap on “Voltar à minha partida” swaps two games once', async ({ game, page }) => {
  const [current, waiting] = [2, 3].map((seed) => botGame({ seed, pieces: seed, finish: false }));
  await game.open({ stored: { settings, game: current, shelf: [waiting] } });
  const { x, y, width, height } = await game.overlayButton('Voltar à minha partida').boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  expect((await game.stored('game')).id).toBe(waiting.id);
});
