import AxeBuilder from '@axe-core/playwright';
import { encodeLink } from '../../src/replay/round-link.ts';
import { botGame } from '../../tests/support/bot.ts';
import { fifthRound } from '../../tests/support/fifth-round.ts';
import { fixture } from '../../tests/support/fixtures.ts';
import { linkCode, linkOfScores, readLink } from '../../tests/support/rounds.ts';
import { button, play, rows, rowsOf, scanQr, settings } from '../support/rounds.ts';
import { catchShares, lastShared, otherPhone, sendRound } from '../support/sharing.ts';
import { expect, test } from '../support/test.ts';

const standingsOf = ({ dialog }) => dialog.getByTestId('standings').getByRole('listitem');
const played = (score) => [{ id: '0mjl00000-1', seed: 1, pace: 'original', score, over: true }];
const hashOf = (scores) => `#${encodeLink(linkOfScores(scores))}`;

test('three phones play a season, one of them offline and once from a QR code, and agree on the champion', async ({
  game: ana,
  context,
  browser,
  site,
}) => {
  test.setTimeout(240_000);
  await catchShares(context);
  await ana.open({ stored: { settings } });
  const bia = await (await otherPhone(browser, site.url)).open({ seed: 20, stored: { settings } });
  const davi = await (await otherPhone(browser, site.url)).open({ seed: 40, stored: { settings } });
  const phones = { Ana: ana, Bia: bia, Davi: davi };
  await bia.page.setViewportSize({ width: 320, height: 568 });
  await davi.page.waitForFunction(() => navigator.serviceWorker.controller);
  await davi.page.context().setOffline(true);

  const scores = { Ana: [], Bia: [], Davi: [] };
  const finish = async (name, asidePieces) => scores[name].push(Number(await play(phones[name], asidePieces)));
  async function enter(phone, { url }, label = 'Jogar esta rodada') {
    await phone.page.goto(url);
    await phone.tick(400);
    await button(phone, label).click();
  }

  await ana.openMenu('Rodadas');
  await button(ana, 'Nova rodada').click();
  await button(ana, 'Original').click();
  await finish('Ana', 3);
  await enter(bia, await sendRound(ana, 'Desafiar alguém', 'Ana'), 'Aceitar o desafio');
  await finish('Bia', 1);

  await bia.overlayButton('Mandar meu resultado').click();
  await bia.page.getByLabel('Seu apelido').fill('Bia');
  await button(bia, 'QR code').click();
  const { url } = await scanQr(bia);
  await button(bia, 'Pronto, já leram').click();
  await davi.page.goto('about:blank');
  await davi.page.goto(url);
  await davi.started();
  await expect(rowsOf(davi.dialog)).toHaveText(rows(`1º Ana ${scores.Ana[0]}`, `2º Bia ${scores.Bia[0]}`));
  await expect(standingsOf(davi)).toHaveCount(0);
  await button(davi, 'Aceitar o desafio').click();
  await finish('Davi', 0);
  let last = await sendRound(davi, 'Mandar meu resultado', 'Davi');

  for (const round of [2, 3, 4, 5]) {
    await enter(ana, last, 'Próxima rodada');
    await finish('Ana', 3);
    await expect(ana.overlay).toContainText(`rodada ${round} de 5`);
    const fromAna = await sendRound(ana, 'Mandar meu resultado');
    expect(fromAna.text).toMatch(new RegExp(`^.* a rodada ${round - 1}! Já abri a ${round}ª`));
    // In the third round Bia has not seen that, and starts it too.
    await (round === 3 ? enter(bia, last, 'Próxima rodada') : enter(bia, fromAna));
    await finish('Bia', 1);
    await enter(davi, await sendRound(bia, 'Mandar meu resultado'));
    await finish('Davi', 0);
    last = await sendRound(davi, 'Mandar meu resultado');
  }

  await enter(ana, last, 'Encerrar temporada');
  await ana.tick(400);
  await button(ana, 'Mandar a classificação').click();
  await ana.tick(400);
  await ana.page.evaluate(() => delete window.shared);
  await button(ana, 'Enviar').click();
  last = await lastShared(ana);

  const beaten = (score, round) => Object.values(scores).filter((other) => other[round] < score).length;
  const table = Object.entries(scores)
    .map(([name, each]) => [name, each.reduce((sum, score, round) => sum + 1 + beaten(score, round), 0)])
    .sort((a, b) => b[1] - a[1]);
  expect([table.map(([name]) => name), last.text.split('\n')[0]]).toEqual([
    ['Ana', 'Bia', 'Davi'],
    '🏆 Venci a temporada!',
  ]);
  const nextSeasons = [];
  for (const [name, phone] of Object.entries(phones)) {
    await phone.page.goto(last.url);
    const lines = table.map(([who, points], at) => `${at + 1}º ${who === name ? 'Você' : who} ${points} 5 rodadas`);
    await expect(standingsOf(phone)).toHaveText(rows(...lines));
    await expect(phone.dialog).toContainText(`${name === 'Ana' ? 'Você' : 'Ana'} venceu a temporada`);
    await phone.tick(400);
    await button(phone, 'Nova temporada').click();
    await phone.lose();
    nextSeasons.push(readLink((await sendRound(phone, 'Desafiar alguém')).url).seed);
  }
  expect([new Set(nextSeasons).size, nextSeasons.includes(readLink(last.url).seed)]).toEqual([1, false]);
  for (const { page } of [bia, davi]) await page.context().close();
});

test('the QR code of a season of 30 stops at version 15, and is read from the smallest screen', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open({ stored: { settings }, suffix: `#${encodeLink(fifthRound(30).link)}` });
  await button(game, 'Aceitar o desafio').click();
  await game.lose();
  await game.overlayButton('Mandar meu resultado').click();
  await button(game, 'QR code').click();
  const { url, version } = await scanQr(game);
  const { rows: sent, placements, isCut } = readLink(url);
  expect([version, placements, isCut]).toEqual([15, undefined, true]);
  await expect(game.dialog).toContainText(new RegExp(`já tem o jogo.*Couberam ${sent.length} das 31 pessoas`, 's'));
});

test('a phone that knows more than a link says whose scores, and offers the whole table once', async ({
  game,
  page,
  context,
}) => {
  await catchShares(context);
  await game.open({ stored: { settings, attempts: played(100) }, suffix: hashOf({ Ana: 300, Bia: 200 }) });
  await button(game, 'Mandar meu resultado').click();
  await button(game, 'Enviar').click();
  expect((await lastShared(game)).text).toMatch(/\n3º \p{L}+ \p{L}+ · 100 👈/u);

  await page.goto(game.url + hashOf({ Carla: 50, Ana: 300 }));
  await expect(game.dialog).toContainText(/Carla entrou na rodada.*Neste link faltou a sua pontuação e a de Bia/s);
  await game.reload();
  await expect(game.dialog).toContainText('Carla entrou na rodada');
  await button(game, 'Mandar a tabela').click();
  await expect(button(game, 'Trocar apelido')).toBeVisible();
  await expect(page.getByLabel('Seu apelido')).toBeHidden();
  await button(game, 'Trocar apelido').click();
  await expect(page.getByLabel('Seu apelido')).toBeFocused();
  await page.keyboard.type('Duda');
  await expect(page.getByLabel('Seu apelido')).toHaveValue('Duda');
  await button(game, 'Enviar').click();
  const { text, url } = await lastShared(game);
  expect([text.split('\n')[0], readLink(url).rows.length]).toEqual([
    'Tabela atualizada, agora com a minha pontuação e a de Bia.',
    4,
  ]);
  await expect(button(game, 'Mandar a tabela')).toBeHidden();
});

test('a closed round takes no further attempt, and says so before and after', async ({ game, page }) => {
  await game.open({ stored: { settings, attempts: played(100) }, suffix: hashOf({ Ana: [150, 900] }) });
  await expect(game.dialog).toContainText('Ana venceu a rodada 1');
  await button(game, 'Agora não').click();
  await game.openMenu('Rodadas');
  await game.dialog.getByRole('button', { name: /Rodada 2 de 5/ }).click();
  await game.dialog.getByRole('button', { name: 'Rodada 1 Ana venceu' }).click();
  await expect(button(game, 'Jogar as mesmas peças')).toHaveAccessibleDescription('Sem valer pontos');
  await button(game, 'Jogar as mesmas peças').click();
  await game.lose();
  await expect(game.overlay).toContainText('Esta rodada já fechou');
  await expect(rowsOf(page.locator('bb-result'))).toHaveText(rows('1º Ana 150', '2º Você 100'));
});

test('“Rodadas” has no round for a sheet that was only opened, and removes one until its link is opened again', async ({
  game,
  page,
}) => {
  await game.open({ seed: 9, stored: { settings } });
  await game.lose();
  await game.overlayButton('Desafiar alguém').click();
  await expect(game.dialog).toContainText('Consegue fazer mais');
  await game.press('Escape');
  await game.openMenu('Rodadas');
  await expect(game.dialog).toContainText('Jogue com a sua turma');

  const listed = page.getByRole('dialog', { name: 'Rodadas' }).getByRole('button', { name: /Ana fez 300/ });
  const remove = button(game, 'Remover Estrela Veloz');
  async function openLink() {
    await page.goto(game.url + hashOf({ Ana: 300 }));
    await button(game, 'Agora não').click();
    await expect(listed).toBeVisible();
  }
  await openLink();
  await remove.click();
  await expect(listed).toBeHidden();
  await button(game, 'Desfazer').click();
  await remove.click();
  await game.press('Escape');
  await game.openMenu('Rodadas');
  await expect(game.dialog.getByRole('listitem')).toHaveCount(0);
  await openLink();
});

test('“Colar link” reads a chat from the clipboard, and offers the replay that came in it', async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open({ stored: { settings } });
  const replay = JSON.parse(fixture('replays-v1.json'))[1].code;
  const chat = `Ana: ${game.url}#${linkCode(botGame({ pieces: 0 }), { nickname: 'Ana' })}\nBia: ${game.url}#${replay}`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), chat);
  await game.openMenu('Rodadas');
  await button(game, 'Colar link').click();
  await expect(rowsOf(game.dialog)).toHaveText(rows('Ana 198'));
  await button(game, 'Ver o replay').click();
  await expect(page.getByLabel('Posição')).toBeVisible();
});

test("a season's screens pass an audit of accessibility", async ({ game, page }) => {
  await game.open({
    realTime: true,
    stored: { settings, attempts: played(100) },
    suffix: hashOf({ Ana: [300, 900], Bia: [50, 70] }),
  });
  async function audit(text) {
    await expect(game.dialog).toContainText(text);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
  await audit('Classificação da temporada');
  await button(game, 'Mandar meu resultado').click();
  await button(game, 'QR code').click();
  await audit('já tem o jogo');
  await game.press('Escape');
  await game.press('Escape');
  await button(game, 'Agora não').click();
  await game.openMenu('Rodadas');
  await game.dialog.getByRole('button', { name: /Rodada 2 de 5/ }).click();
  await audit('Revelação');
});

test('the last round and the champion keep their buttons in view on the smallest screens', async ({ game, page }) => {
  await game.open({ stored: { settings }, suffix: `#${encodeLink(fifthRound(30).link)}` });
  await button(game, 'Aceitar o desafio').click();
  await game.lose();
  await game.overlay.getByTestId('table').click();
  for (const last of ['Encerrar temporada', 'Nova temporada']) {
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(button(game, last)).toBeInViewport({ ratio: 1 });
    }
    await game.tick(400);
    await button(game, last).click();
  }
});
