import { expect, test } from '../support/test.ts';

for (const theme of ['soft', 'voxel']) {
  test(`in the ${theme} theme, the title stays below the first screen of a phone with a home bar`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
    await game.open({ stored: { settings: { theme } } });
    expect((await page.locator('bb-sidebar .title').boundingBox()).y).toBeGreaterThanOrEqual(844);
  });
}

test('a phone may not enlarge the text by itself', async ({ game, page }) => {
  await game.open();
  await expect(game.figure('score')).toHaveCSS('-webkit-text-size-adjust', '100%');
  // Safari knows only the prefixed name, so the build must keep it.
  expect(await page.content()).toContain('-webkit-text-size-adjust:100%');
});

for (const [browser, notes] of Object.entries({ 'Firefox/140.0': 1, 'Chrome/140.0.0.0': 0 })) {
  test.describe(() => {
    test.use({ userAgent: `Mozilla/5.0 (Android 14; Mobile) ${browser}` });

    test(`in ${browser} for Android, "Ajustes" ${notes ? 'says' : 'does not say'} that nothing vibrates`, async ({
      game,
    }) => {
      await game.open();
      await game.openMenu('Ajustes');
      await expect(game.dialog.getByText('Este navegador não faz o aparelho vibrar.')).toHaveCount(notes);
    });
  });
}
