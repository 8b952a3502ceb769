import { startSound } from '../audio/sound.ts';
import '../features/announcer/bb-announcer.ts';
import '../features/announcer/bb-board-description.ts';
import { startBackups } from '../features/backup/index.ts';
import '../features/gesture-hint/bb-gesture-hint.ts';
import { keepOffline } from '../features/install/keep-offline.ts';
import '../features/effects/bb-afterglow.ts';
import '../features/effects/bb-celebration.ts';
import '../features/effects/bb-danger.ts';
import '../features/effects/bb-misfit.ts';
import '../ui/bb-notice.ts';
import { reportStorageProblems } from '../features/notices/storage-notices.ts';
import '../features/result/bb-result.ts';
import '../features/rail/bb-rail.ts';
import '../features/rounds/bb-round-buttons.ts';
import '../features/scenery/bb-scenery.ts';
import '../features/viewer/bb-replay-badge.ts';
import { reopenViewer } from '../features/viewer/bb-viewer.ts';
import { Gamepads } from '../input/gamepads.ts';
import { vibrateOnEvents } from '../platform/vibration.ts';
import { keepScreenAwake } from '../platform/wake-lock.ts';
import { BoardEffects } from '../render/effects/board-effects.ts';
import { Backups } from '../service/backups.ts';
import { MirrorSync } from '../service/mirror-sync.ts';
import { Reviews } from '../service/reviews.ts';
import { Rounds } from '../service/rounds.ts';
import { indexedDatabase } from '../storage/mirror/database.ts';
import type { Store } from '../storage/store.ts';
import { navigationContext, provide, reviewsContext, roundsContext, type Services } from '../ui/contexts.ts';
import type { Navigation } from '../ui/navigation.ts';
import { followLinks } from './links.ts';
import { createNavigation } from './navigation.ts';
import { showFocusForGamepads } from './page.ts';

/** Starts the features that are always on. The elements imported above appear once `bb-app` hears of it. */
export function startFeatures(app: HTMLElement, services: Services, store: Store): Navigation {
  const { service, preferences, controls, reducedMotion, decoration } = services;
  const rounds = new Rounds(store, preferences, service);
  const navigation = createNavigation(app, services, rounds);
  provide(roundsContext, rounds);
  provide(reviewsContext, new Reviews(services.results));
  provide(navigationContext, navigation);

  // Before the problems are reported, because it may repair them.
  const mirror = new MirrorSync({ ...services, store }, indexedDatabase());
  startBackups(services, mirror, new Backups(store, service, mirror));
  reportStorageProblems(services);

  const gamepads = new Gamepads(services);
  showFocusForGamepads(gamepads);
  gamepads.listen();
  new BoardEffects(service, reducedMotion, decoration).start();
  startSound(service, preferences, controls);
  vibrateOnEvents(service, preferences);
  keepScreenAwake(service);
  if (import.meta.env.MODE === 'production') keepOffline(services);

  reopenViewer(navigation);
  followLinks(app, services, navigation);
  return navigation;
}
