// What a screen reader is given. `npm run smoke:orca` checks that a real one says it.
import { fixture } from '../../tests/support/fixtures.ts';
import { expect, test } from '../support/test.ts';

const announcer = (page) => page.locator('bb-announcer').locator('[aria-live]');

test('in play the focus is in an application with a short name and the keys', async ({ game, page }) => {
  const board = page.getByRole('application', { name: 'Tabuleiro', exact: true });
  await game.open();
  await expect(board).toBeFocused();
  await game.press('p');
  await expect(game.overlayButton('Continuar')).toBeFocused();
  await game.press('Enter');
  await expect(board).toBeFocused();
  await expect(board).toHaveAccessibleDescription(/^Teclado: ← → mover/);
});

test('someone who only touches is told whether the game runs, and not of keys', async ({ game, page }) => {
  const board = page.getByRole('application', { name: 'Tabuleiro' });
  await game.open();
  await expect(board).toHaveAccessibleDescription('Em jogo.');
  await game.touchButton('pause').tap();
  await expect(board).toHaveAccessibleDescription('Jogo parado.');
});

test('a pause is announced with the board, and not again after a dialog', async ({ game, page }) => {
  await game.open();
  await game.press('p');
  await expect(announcer(page)).toHaveText(/^Pausa\. Peça atual: .* A pilha está vazia\.$/);
  await game.openMenu('Ajustes');
  await game.press('Escape');
  await expect(game.overlayButton('Ajustes')).toBeFocused();
  await expect(announcer(page)).toHaveText('');
});

test('the end of a game is not announced again after a dialog', async ({ game, page }) => {
  await game.open();
  await game.lose();
  await expect(announcer(page)).toContainText('A partida terminou');
  await game.openMenu('Ajustes');
  await expect(announcer(page)).toHaveText('');
});

test("a link's sender and score are spoken, and so is the attempt's outcome", async ({ game, page }) => {
  await game.open({ suffix: `#${JSON.parse(fixture('challenges-v1.json'))[1].code}` });
  const accept = page.getByRole('button', { name: 'Aceitar o desafio' });
  await accept.waitFor();
  await game.tick(500);
  await expect(page.locator('bb-arrival bb-spoken')).toHaveText('Capivara fez 2.810 pontos.');
  await accept.click();
  await page.waitForFunction(() => history.state?.screens === 0);
  await game.tick(1000);
  await expect(page.getByRole('application', { name: 'Tabuleiro' })).toBeFocused();
  await game.lose();
  await game.tick(500);
  await expect(page.locator('bb-round-verdict bb-spoken')).toContainText('Capivara');
  await game.openMenu('Ajustes');
  await expect(page.locator('bb-round-verdict bb-spoken')).toHaveText('');
});

test('a message is spoken', async ({ game, page }) => {
  await game.open({ suffix: '#replay=1.500.AQ' });
  await expect(game.dialog).toBeVisible();
  await game.tick(500);
  await expect(page.locator('bb-message bb-spoken')).toHaveText(/^Este link está incompleto/);
});

test('in “Ajustes” each field has its help as its description', async ({ game }) => {
  await game.open();
  await game.openMenu('Ajustes');
  for (const [role, name, help] of [
    ['radio', 'Original', /a cada 200 pontos/],
    ['radio', 'Só gestos', /arraste para mover/],
    ['switch', 'Sombra da peça', /onde a peça vai cair/],
    ['button', 'Exportar', /Um backup leva/],
  ]) {
    await expect(game.dialog.getByRole(role, { name, exact: true })).toHaveAccessibleDescription(help);
  }
});

test('“Nova tecla” waits in an application, and gives the focus back', async ({ game, page }) => {
  await game.open();
  await game.openMenu('Ajustes');
  await page.getByText('Teclas', { exact: true }).click();
  const [ask, waiting] = [
    page.getByLabel('Nova tecla para Soltar'),
    page.getByRole('application', { name: 'Nova tecla' }),
  ];
  await ask.click();
  await expect(waiting).toBeFocused();
  await game.press('h');
  await expect(ask).toBeFocused();

  for (const giveUp of [() => ask.click(), () => game.press('Escape'), () => game.press('Tab')]) {
    await game.tick(1000);
    await ask.click();
    await expect(waiting).toBeFocused();
    await game.tick(1000);
    await giveUp();
    await expect(ask).toHaveAttribute('aria-pressed', 'false');
  }
});
