import { expect, test } from '../support/test.ts';

const ANDROID = 'Mozilla/5.0 (Linux; Android 9; Moto E6) AppleWebKit/537.36 Chrome/138.0.0.0 Mobile Safari/537.36';

test.describe('inside an Android app, which neither shares nor copies', () => {
  test.use({ userAgent: ANDROID.replace('E6', 'E6; wv') });

  const sheet = (page) => page.locator('bb-send-round');
  const byHand = (page) => page.getByRole('dialog', { name: 'Compartilhar' });

  test.beforeEach(async ({ game, page }) => {
    await page.addInitScript(() => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
      // No test may leave for another host.
      addEventListener('click', (event) => event.composedPath()[0].href && event.preventDefault());
    });
    await game.open();
    await game.lose();
    await game.overlayButton('Desafiar alguém').click();
  });

  for (const button of ['Enviar', 'Copiar']) {
    test(`after “${button}”, a round is sent only once the player has gone to WhatsApp`, async ({ game, page }) => {
      await page.getByRole('button', { name: button }).click();
      await byHand(page).getByRole('button', { name: 'Fechar' }).click();
      await expect(sheet(page)).toBeAttached();

      await page.getByRole('button', { name: button }).click();
      const link = page.getByRole('link', { name: 'Enviar pelo WhatsApp' });
      const { origin, searchParams, hash } = new URL(await link.getAttribute('href'));
      const text = await byHand(page).getByRole('textbox').inputValue();
      expect([origin, searchParams.get('text'), hash]).toEqual(['https://wa.me', text, '']);
      expect(text).toContain(`${game.url}#`);
      await link.click();
      await game.setHidden(true);
      await expect(sheet(page)).not.toBeAttached();
    });
  }

  test('a round that is copied by hand is sent', async ({ game, page }) => {
    await page.getByRole('button', { name: 'Copiar' }).click();
    await byHand(page).getByRole('textbox').focus();
    await game.press('ControlOrMeta+c', 'Escape');
    await expect(sheet(page)).not.toBeAttached();
  });
});

test('on Android, “Exportar” downloads the backup, and “Enviar backup” shares it', async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void Object.assign(window, { shared: files[0].name });
  });
  await game.open();
  await game.openMenu('Ajustes');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Exportar' }).click(),
  ]);
  expect(await page.evaluate(() => window.shared)).toBeUndefined();
  await page.getByRole('button', { name: 'Enviar backup' }).click();
  await expect(game.dialog).toContainText('Backup entregue ao app que você escolheu.');
  expect(await page.evaluate(() => window.shared)).toBe(download.suggestedFilename());
});
