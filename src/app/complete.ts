import { startSound } from '../audio/sound.ts';
import { startAnnouncer } from '../features/announcer/index.ts';
import { startGamepad } from '../features/gamepad/index.ts';
import { startGestureHint } from '../features/gesture-hint/index.ts';
import { startGestures } from '../features/gestures/index.ts';
import { keepOffline } from '../features/install/keep-offline.ts';
import { startLooks } from '../features/looks/index.ts';
import { startNotices } from '../features/notices/index.ts';
import { startResult } from '../features/result/index.ts';
import { startRival } from '../features/rival/index.ts';
import { startSafekeeping } from '../features/safekeeping/index.ts';
import { dropCarriedOverPresses } from '../input/carry-over.ts';
import { listenToLoneShift, listenToUndoKeys } from '../input/key-chords.ts';
import { followReducedMotion } from '../platform/motion.ts';
import { recall } from '../platform/tab-memory.ts';
import { vibrateOnEvents } from '../platform/vibration.ts';
import { keepScreenAwake } from '../platform/wake-lock.ts';
import type { Unsubscribe } from '../service/observable.ts';
import { takeOverShell } from '../shell/elements.ts';
import { keepBoardInView } from '../shell/keep-in-view.ts';
import type { App } from '../ui/app.ts';
import { navigateMenus } from '../ui/menu-navigation.ts';
import { followBackButton } from './back-button.ts';
import { followLinks } from './links.ts';

export { loadFeature } from './features.ts';

/** Adds all that the first piece does not need. `handOver` stops the stand-in that drew the first frame. */
export function complete(app: App, handOver: Unsubscribe): void {
  const { service, preferences, controls, screens } = app;
  followReducedMotion(preferences, app.reducedMotion);
  handOver();
  takeOverShell(app);
  keepBoardInView(app);

  screens.onStep = (step) => navigateMenus(screens, step);
  followBackButton(app);
  dropCarriedOverPresses(window, screens);
  listenToUndoKeys(window, app);
  listenToLoneShift(window, app);
  startGestures(app);
  startGestureHint(app);
  startGamepad(app);

  // Before the notices, because it may mend what they would report.
  void startSafekeeping(app);
  startNotices(app);
  startAnnouncer(app);
  startRival(app);
  startResult(app);
  startLooks(app);
  startSound(service, preferences, controls);
  vibrateOnEvents(service, preferences);
  keepScreenAwake(service);

  const watched = recall('viewer');
  if (watched) app.open('viewer', ({ watchAgain }) => watchAgain(app, watched));
  followLinks(app);
  if (import.meta.env.MODE === 'production') keepOffline(app);
}
