import { GamePage } from './game-page.ts';
import { bothStores } from './stores.ts';

/** Stands in for the system's share sheet. */
export function catchShares(context) {
  return context.addInitScript(() => {
    navigator.share = async (data) => void Object.assign(window, { shared: data });
  });
}

/** What was last handed to the share sheet. */
export async function lastShared({ page }) {
  return (await page.waitForFunction(() => window.shared)).jsonValue();
}

/** From a result, sends the round. Only the first sending asks for a nickname. */
export async function sendRound(game, offer, nickname) {
  await game.page.evaluate(() => delete window.shared);
  await game.overlayButton(offer).click();
  if (nickname) await game.page.getByLabel('Seu apelido').fill(nickname);
  // “Enviar” may lie where the last button was, and the clock is stopped, so this would be a double tap.
  await game.tick(400);
  await game.dialog.getByRole('button', { name: 'Enviar' }).click();
  return lastShared(game);
}

/** The game on a phone like the test's own, with nothing in common with it. */
export async function otherPhone(browser, url) {
  const context = await browser.newContext();
  await catchShares(context);
  return new GamePage(await context.newPage(), url);
}

/** The records of both stores together, since they move from one to the other in their own time. */
export async function everythingStored({ page }) {
  const { local, database } = await bothStores(page);
  return { ...database, ...local };
}
