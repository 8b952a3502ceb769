import { followBackButton } from './app/back-button.ts';
import { importFeatures } from './app/import-features.ts';
import { holdGameForLink } from './app/links.ts';
import { keepBoardInView, stylePage } from './app/page.ts';
import { createServices } from './app/services.ts';
import { listenToGestures } from './input/gestures/listen.ts';
import { listenToLoneShift, listenToUndoKeys } from './input/key-chords.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { followLifecycle } from './platform/lifecycle.ts';
import { pauseWhenScreenMoves } from './platform/moving-screen.ts';
import './shell/bb-app.ts';
import { provide, servicesContext } from './ui/contexts.ts';

/** A frame callback runs just before its frame is painted; a task posted from it runs just after. */
function nextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** This script plays a whole game. The second adds sound, effects and the other screens. */
async function start(): Promise<void> {
  const app = document.createElement('bb-app');
  // Views do not get the store: they read the services.
  const { store, ...services } = createServices(app, () => localStorage);
  const { service, loader } = services;
  provide(servicesContext, services);
  stylePage(services);
  followLifecycle(service);
  pauseWhenScreenMoves(service);
  followBackButton(services);
  keepBoardInView(services);

  services.strayPresses.listen();
  listenToKeyboard(window, services);
  listenToUndoKeys(window, services);
  listenToLoneShift(window, services);
  listenToGestures(app, services);
  document.body.append(app);

  // The download waits for the first piece, unless a link's own screen is wanted instead.
  const painted = nextPaint().then(() => services.screens.restoreFocus());
  if (!holdGameForLink(app, services)) await painted;
  await loader.load(async (isRetry) => {
    const { startFeatures } = await importFeatures(isRetry);
    // A tab that was opened in the background starts its features, and its link, when it is shown.
    await painted;
    return () => startFeatures(app, services, store);
  });
}

// In a browser that is too old, index.html shows a message instead.
if (!document.body.hasAttribute('data-unsupported')) void start();
