import { entryOf } from '../../src/model/history.ts';
import { encode } from '../../src/replay/code.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { botGame } from '../../tests/support/bot.ts';
import { expect, test } from '../support/test.ts';

const DAY_MS = 86_400_000;
const saved = botGame({ pieces: 6 });
const code = encode(Timeline.ofFinished(saved).replay);

/** One game a day from 1 January 2025, each with a replay. */
function backupOf(count) {
  const data = Array.from({ length: count }, (_, day) => {
    const [id, endedAt] = [`game-${day}`, Date.parse('2025-01-01T12:00:00-03:00') + day * DAY_MS];
    return [
      { kind: 'finished-game', version: 1, data: { ...entryOf(saved, endedAt), id, endedAt } },
      { kind: 'game-replay', version: 1, data: { id, code } },
    ];
  });
  return Buffer.from(JSON.stringify({ app: 'blocos-de-bolso', version: 2, data: data.flat() }));
}

test('the first of 610 imported games can be reached and watched, after a reload', async ({ game, page }) => {
  await game.open({ realTime: true });
  await game.openMenu('Ajustes');
  await page
    .locator('bb-backup input[type=file]')
    .setInputFiles({ name: 'b.txt', mimeType: 'text/plain', buffer: backupOf(610) });
  await expect(page.getByRole('progressbar')).toBeInViewport();
  await expect(game.dialog).toContainText('Backup importado: recordes e 610 partidas.');

  await game.reload();
  await game.openMenu('Estatísticas');
  await game.dialog.getByRole('button', { name: 'Todas as partidas' }).press('Enter');
  await expect(game.dialog).toContainText('610 partidas no ritmo Original');
  await page.getByLabel('Período').selectOption('11/01/25 a 09/02/25');
  await game.dialog.getByRole('button', { name: 'Mais antigas' }).press('Enter');
  await expect(game.dialog.getByRole('listitem')).toHaveCount(10);
  const first = game.dialog.getByRole('listitem').last();
  await expect(first).toContainText('01/01/25');
  await first.getByRole('button', { name: /^Rever/ }).press('Enter');
  await expect(page.getByLabel('Posição')).toBeVisible();
  await game.press('Escape');
  await expect(page.getByLabel('Período')).toHaveValue('01/01/25 a 10/01/25');
});
