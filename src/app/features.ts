import { startSound } from '../audio/sound.ts';
import { Archive } from '../service/archive.ts';
import { createDataServices } from './data.ts';
import '../features/announcer/bb-announcer.ts';
import '../features/announcer/bb-board-description.ts';
import { backupsContext } from '../features/backup/context.ts';
import { followArchive } from '../features/backup/follow-archive.ts';
import '../features/gesture-hint/bb-gesture-hint.ts';
import { keepOffline } from '../features/install/keep-offline.ts';
import '../features/effects/bb-afterglow.ts';
import '../features/effects/bb-celebration.ts';
import '../features/effects/bb-danger.ts';
import '../features/effects/bb-misfit.ts';
import '../ui/bb-notice.ts';
import '../features/result/bb-result.ts';
import '../features/rail/bb-rail.ts';
import '../features/rounds/bb-round-name.ts';
import '../features/scenery/bb-scenery.ts';
import '../features/viewer/bb-replay-badge.ts';
import { reopenViewer } from '../features/viewer/bb-viewer.ts';
import { Gamepads } from '../input/gamepads.ts';
import { vibrateOnEvents } from '../platform/vibration.ts';
import { keepScreenAwake } from '../platform/wake-lock.ts';
import { BoardEffects } from '../render/effects/board-effects.ts';
import { Reviews } from '../service/reviews.ts';
import type { Store } from '../storage/store.ts';
import {
  historyContext,
  navigationContext,
  provide,
  reviewsContext,
  roundsContext,
  type Services,
} from '../ui/contexts.ts';
import type { Navigation } from '../ui/navigation.ts';
import { followLinks } from './links.ts';
import { createNavigation } from './navigation.ts';
import { showFocusForGamepads } from './page.ts';

/** Starts the features that are always on. The elements imported above appear once `bb-app` hears of it. */
export async function startFeatures(app: HTMLElement, services: Services, store: Store): Promise<Navigation> {
  const { service, preferences, controls, reducedMotion, decoration } = services;
  // First, because it may find that this page's data was erased.
  const archive = new Archive({ store, service, preferences });
  const archiveRead = followArchive(services, archive);

  const gamepads = new Gamepads(services);
  showFocusForGamepads(gamepads);
  gamepads.listen();
  new BoardEffects(service, reducedMotion, decoration).start();
  startSound(service, preferences, controls);
  vibrateOnEvents(service, preferences);
  keepScreenAwake(service);
  if (import.meta.env.MODE === 'production') keepOffline(services);

  // No screen may speak of the player's games from a part of them.
  await archiveRead;
  const { history, rounds, backups } = createDataServices({ store, service, preferences }, archive);
  const navigation = createNavigation(app, services, { history, rounds });
  provide(historyContext, history);
  provide(roundsContext, rounds);
  provide(backupsContext, backups);
  provide(reviewsContext, new Reviews(history));
  provide(navigationContext, navigation);

  reopenViewer(navigation);
  followLinks(app, services, navigation);
  return navigation;
}
