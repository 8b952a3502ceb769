import AxeBuilder from '@axe-core/playwright';
import { encodeLink } from '../../src/replay/round-link.ts';
import { botGame } from '../../tests/support/bot.ts';
import { linkCode, linkOfScores, rowOf } from '../../tests/support/rounds.ts';
import { button, play, rows, rowsOf, settings } from '../support/rounds.ts';
import { catchShares, lastShared, otherPhone, sendRound } from '../support/sharing.ts';
import { expect, test } from '../support/test.ts';

const played = (score, seed = 1) => [{ id: `0mjl00000-${seed}`, seed, pace: 'original', score, over: true }];
const crowd = (count) => Array.from({ length: count }, (_, at) => rowOf(at + 2, `Pessoa ${at + 2}`, 3000 - 100 * at));

async function accept(phone, { url }) {
  await phone.page.goto(url);
  await button(phone, 'Aceitar o desafio').click();
}

test('four phones play a round out of order, one of them offline, and end with one table', async ({
  game: ana,
  context,
  browser,
  site,
}) => {
  test.slow();
  await catchShares(context);
  await ana.open({ stored: { settings, game: botGame({ pieces: 0, finish: false }) } });
  await ana.press('p');
  const others = [];
  for (const seed of [20, 40, 60]) {
    others.push(await (await otherPhone(browser, site.url)).open({ seed, stored: { settings } }));
  }
  const [bia, carla, davi] = others;
  await davi.page.setViewportSize({ width: 320, height: 568 });
  await davi.page.waitForFunction(() => navigator.serviceWorker.controller);
  await davi.page.context().setOffline(true);

  const anas = await play(ana, 0);
  const fromAna = await sendRound(ana, 'Desafiar alguém', 'Ana');
  expect(fromAna.text).toMatch(
    new RegExp(`^Fiz ${anas} pontos\\.\\nBlocos de Bolso · \\S+ \\S+\\nMinha pilha: [▁-█]{8}\\n`, 'u'),
  );

  // Bia and Carla answer at once, so neither link has the other. Carla then spoils her win with a retry.
  await accept(bia, fromAna);
  const bias = await play(bia, 1);
  await expect(bia.overlay).toContainText('Você lidera por');
  const fromBia = await sendRound(bia, 'Mandar meu resultado', 'Bia');
  await accept(carla, fromAna);
  const carlas = await play(carla, 3);
  await carla.press('r');
  await play(carla, 0);
  await expect(carla.overlay).toContainText('Você ainda lidera');
  const fromCarla = await sendRound(carla, 'Mandar meu resultado', 'Carla');

  // Davi opens the newest link first, and the oldest once he has played.
  await davi.page.goto('about:blank');
  await davi.page.goto(fromCarla.url);
  await davi.started();
  await expect(rowsOf(davi.dialog)).toHaveText(rows(`1º Carla ${carlas}`, `2º Ana ${anas}`));
  await accept(davi, fromBia);
  await expect(davi.page.getByRole('img', { name: new RegExp(`^Carla: ${carlas} pontos.*Nesta peça`) })).toBeVisible();
  await play(davi, 0);
  await expect(davi.overlay).toContainText('Você divide o 3º lugar');
  const fromDavi = await sendRound(davi, 'Mandar meu resultado', 'Davi');
  expect(fromDavi.text.split('\n').slice(2, -1).sort()).toEqual([
    `3º Ana · ${anas}`,
    `3º Davi · ${anas} 👈`,
    `🥇 Carla · ${carlas}`,
    `🥈 Bia · ${bias}`,
  ]);

  for (const [phone, name, link, news] of [
    [ana, 'Ana', fromDavi, 'Carla e Bia passaram você'],
    [bia, 'Bia', fromDavi, 'Carla passou você'],
    [carla, 'Carla', fromDavi, 'Bia e Davi entraram na rodada'],
    [davi, 'Davi', fromAna, 'Nada de novo'],
  ]) {
    await phone.page.goto(link.url);
    await expect(phone.dialog).toContainText(news);
    const table = [`1º Carla ${carlas}`, `2º Bia ${bias}`, `3º (Ana|Davi) ${anas}`, `3º (Ana|Davi) ${anas}`];
    await expect(rowsOf(phone.dialog)).toHaveText(rows(...table.map((row) => row.replace(name, 'Você'))));
    expect(phone.errors).toEqual([]);
  }
  for (const { page } of others) await page.context().close();
});

test('a player sees what changed, and closes the arrival with no piece falling', async ({ game }) => {
  const suffix = `#${linkCode(botGame({ pieces: 10 }), { nickname: 'Carla' })}`;
  await game.open({ stored: { settings, attempts: played(100) }, suffix });
  await expect(game.dialog).toContainText('Carla passou você');
  await expect(button(game, 'Mandar meu resultado')).toBeFocused();
  await button(game, 'Fechar').click();
  await game.tick(3000);
  await expect(game.overlayButton('Continuar')).toBeVisible();
  expect((await game.position()).row).toBe(0);
});

test('with 30 rows, the leader, the player and the buttons are within reach on the smallest screens', async ({
  game,
  page,
}) => {
  const code = linkCode(botGame({ pieces: 0 }), { nickname: 'Ana', others: crowd(28) });
  await game.open({ stored: { settings, attempts: played(1450) }, suffix: `#${code}` });
  async function expectUsable(screen) {
    for (const [width, height] of [
      [320, 568],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(rowsOf(screen)).toHaveCount(30);
      for (const row of [rowsOf(screen).first(), rowsOf(screen).last()]) {
        await row.evaluate((element) => element.scrollIntoView({ block: 'center' }));
        for (const part of [row, screen.locator('[aria-current]'), screen.locator('.primary')]) {
          await expect(part).toBeInViewport({ ratio: 0.95 });
        }
      }
    }
  }
  await expectUsable(game.dialog);
  await button(game, 'Jogar as mesmas peças').click();
  await game.lose();
  await expectUsable(game.overlay);
  await game.overlayButton('Rodadas').click();
  await game.dialog.getByRole('button', { name: /30 na rodada.*Falta mandar/ }).click();
  await expectUsable(game.dialog);
});

test('a row opens two boards with a slider, and can be hidden, left out of the link and shown again', async ({
  game,
  page,
  context,
}) => {
  await catchShares(context);
  const bia = botGame({ pieces: 10 });
  await game.open({ stored: { settings }, suffix: `#${linkCode(bia, { nickname: 'Bia', others: crowd(1) })}` });
  await button(game, 'Aceitar o desafio').click();
  await game.lose();
  await game.overlayButton('Rodadas').click();
  await game.dialog.getByRole('listitem').getByRole('button').first().click();

  await game.dialog.getByRole('button', { name: /Bia.*Comparar as partidas/ }).click();
  const captions = game.dialog.locator('figcaption');
  await expect(game.dialog).toContainText(`Peça 11 de ${bia.game.pieces}`);
  await page.getByRole('slider').press('End');
  await expect(captions).toHaveText([`Bia ${bia.game.score}`, 'Você 198']);
  await page.getByRole('slider').press('Home');
  await expect(captions.last()).toHaveText('Você 36');
  await expect(game.dialog.getByRole('img', { name: 'Pilha com 2 linhas de altura' })).toHaveCount(2);
  await game.press('Escape');

  await game.dialog.getByRole('button', { name: /Pessoa 2/ }).click();
  await expect(game.dialog).toContainText('Só a pontuação chegou aqui');
  await button(game, 'Ocultar').press('Enter');
  await expect(button(game, 'Mostrar Pessoa 2')).toBeFocused();
  await expect(rowsOf(game.dialog)).toHaveText(rows('1º Bia', '2º Você'));
  await game.dialog.getByRole('button', { name: 'Mandar meu resultado' }).click();
  await button(game, 'Enviar').click();
  expect((await lastShared(game)).text).not.toContain('Pessoa');
  await expect(game.dialog.locator('.primary')).not.toContainText('Mandar');
  await button(game, 'Mostrar Pessoa 2').press('Enter');
  await expect(game.dialog.getByRole('button', { name: /Pessoa 2/ })).toBeFocused();
  await expect(rowsOf(game.dialog)).toHaveText(rows('1º Pessoa 2', '2º Bia', '3º Você'));
});

test("a hidden player's link says so, and offers to show them", async ({ game, page }) => {
  const suffix = `#${linkCode(botGame({ pieces: 0 }), { nickname: 'Bia', others: crowd(1) })}`;
  await game.open({ stored: { settings, attempts: played(100) }, suffix });
  await button(game, 'Fechar').click();
  await game.openMenu('Rodadas');
  await game.dialog.getByRole('button', { name: /3 na rodada/ }).click();
  await game.dialog.getByRole('button', { name: /Bia/ }).click();
  await button(game, 'Ocultar').click();
  await page.goto(game.url + suffix);
  await expect(game.dialog).toContainText('Este link é de Bia, que você ocultou');
  await button(game, 'Mostrar Bia').click();
  await expect(rowsOf(game.dialog)).toHaveText(rows('1º Pessoa 2', '2º Bia', '3º Você'));
});

test('a friend whose best was left unfinished is not asked for the link that was just opened', async ({ game }) => {
  await game.open({ stored: { settings }, suffix: `#${encodeLink(linkOfScores({ Bia: 700 }))}` });
  await button(game, 'Agora não').click();
  await game.openMenu('Rodadas');
  await game.dialog.getByRole('button', { name: /Bia fez 700/ }).click();
  await game.dialog.getByRole('button', { name: /Bia/ }).click();
  await expect(game.dialog).toContainText(/O link de Bia trouxe a pontuação, mas não a partida.*peça o replay/);
});

test('the sheet copies exactly what it shows, with a nickname cut between graphemes', async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const suffix = `#${linkCode(botGame({ pieces: 5 }), { nickname: 'Bia' })}`;
  await game.open({ stored: { settings, attempts: played(100) }, suffix });
  await button(game, 'Mandar meu resultado').click();
  const field = page.getByLabel('Seu apelido');
  await expect(field).toBeEmpty();
  await field.tap();
  await page.keyboard.type('Maria Eduarda ');
  await page.keyboard.insertText('🇧🇷🇧🇷🇧🇷');
  await expect(field).toHaveValue('Maria Eduarda 🇧🇷🇧🇷');
  await expect(game.dialog).toContainText('2º Maria Eduarda 🇧🇷🇧🇷 · 100');
  const shown = await game.dialog.locator('.bubble').textContent();
  await button(game, 'Copiar').click();
  await expect(game.notice).toContainText('Mensagem copiada');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(shown);
  expect(shown).toContain(` ${game.url}#desafio=3.`);
});

test('on iOS, Safari offers to copy the link, and the installed app opens a whole chat', async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => Object.assign(navigator, { standalone: !!sessionStorage.isInstalled }));
  const links = [
    [1, 2, 'Bia'],
    [5, 3, 'Davi'],
    [1, 4, 'Carla'],
  ].map(([seed, id, nickname]) => `${game.url}#${linkCode(botGame({ seed, pieces: id }), { id, nickname })}`);
  await game.open({ stored: { settings }, suffix: new URL(links[0]).hash });
  await button(game, 'Copiar link para o app').click();
  await expect(game.notice).toContainText('Colar link');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(links[0]);
  await button(game, 'Agora não').click();

  await page.evaluate(() => sessionStorage.setItem('isInstalled', 'yes'));
  await game.reload();
  const chat = links.map((link) => `[25/12 09:41] Sua vez: ${link}`).join('\n');
  await page.evaluate((text) => navigator.clipboard.writeText(text), chat);
  await game.openMenu('Rodadas');
  await button(game, 'Colar link').click();
  await expect(rowsOf(game.dialog)).toHaveText(rows('1º Carla', '2º Bia'));
  await expect(game.notice).toContainText('Mais 1 rodada');
  await expect(button(game, 'Copiar link para o app')).toBeHidden();
});

test("a round's screens pass an audit of accessibility", async ({ game, page }) => {
  const suffix = `#${linkCode(botGame({ pieces: 5 }), { nickname: 'Bia', others: crowd(20) })}`;
  await game.open({ realTime: true, stored: { settings, attempts: played(100) }, suffix });
  async function audit(text) {
    await expect(game.dialog).toContainText(text);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
  await audit('passaram você');
  await button(game, 'Mandar meu resultado').click();
  await audit('Seu apelido');
  await game.press('Escape');
  await button(game, 'Fechar').click();
  await game.openMenu('Rodadas');
  await audit('22 na rodada');
  await game.dialog.getByRole('listitem').getByRole('button').first().click();
  await audit('1 tentativa');
  await game.dialog.getByRole('button', { name: /Bia/ }).click();
  await audit('Termine uma partida');
});
