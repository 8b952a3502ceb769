import { listenToKeyboard } from '../input/keyboard.ts';
import { linkAtStart } from '../platform/incoming-links.ts';
import { followLifecycle } from '../platform/lifecycle.ts';
import { firstFrameShown, framePainted } from '../platform/paint.ts';
import { listenToShell } from '../shell/buttons.ts';
import { reflectOnPage } from '../shell/page.ts';
import { startStandIn } from '../shell/stand-in.ts';
import type { App } from '../ui/app.ts';
import { createApp, type Platform } from './create-app.ts';
import { loadRest } from './load-rest.ts';

/** With no worker and a weak signal, a game in the wrong colours is better than none. */
const THEME_WAIT_MS = 700;
const LINK_WAIT_MS = 2500;

/**
 * The page arrives with the shell's markup in it. This makes that playable without Lit, so a game can be played, paused
 * and saved even if nothing more ever loads. All else waits until the first piece is on screen.
 */
export async function start(platform: Platform): Promise<void> {
  const app = createApp(platform);
  const { theme, symbols } = app.preferences.value;
  followLifecycle(app.service, app.preferences);
  listenToKeyboard(window, app);
  listenToShell(app);
  const hasLink = !!linkAtStart();
  if (hasLink) awaitLink(app);
  if (theme !== 'soft' || symbols) await wearSavedTheme(app);

  reflectOnPage(app);
  // With a link there is nothing to see until the rest has loaded.
  const shown = hasLink ? framePainted() : firstFrameShown();
  const handOver = startStandIn(app, shown);
  await shown;
  const { complete } = await loadRest(app);
  complete(app, handOver);
}

async function wearSavedTheme(app: App): Promise<void> {
  app.main.hidden = true;
  const worn = import('../features/themes/index.ts').then(({ wearTheme }) => wearTheme(app));
  // A failure is told of later, when the looks try again.
  await Promise.race([worn.catch(() => undefined), new Promise((done) => setTimeout(done, THEME_WAIT_MS))]);
  app.main.hidden = false;
}

/** No piece falls, and the pause screen stays out of sight unless the link's own is slow to come. */
function awaitLink({ service, main }: App): void {
  service.pause();
  main.animate({ opacity: [0, 0] }, LINK_WAIT_MS);
}
