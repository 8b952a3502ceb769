import { playSamePieces, sendChallenge, showArrival } from '../features/challenge/index.ts';
import { install } from '../features/install/bb-install-help.ts';
import '../features/lesson/bb-lesson.ts';
import '../features/settings/bb-settings.ts';
import '../features/sharing/bb-paste-link.ts';
import { openLink, openSharedFile, showShared } from '../features/sharing/receive.ts';
import { shareReplay } from '../features/sharing/share-replay.ts';
import '../features/statistics/bb-statistics.ts';
import '../features/waiting/bb-waiting-games.ts';
import type { Services } from '../ui/contexts.ts';
import { openDialog } from '../ui/dialog.ts';
import type { Navigation } from '../ui/navigation.ts';

/** Connects each step of `Navigation` to the feature that does it. */
export function createNavigation(app: HTMLElement, services: Services): Navigation {
  const { store, installer, notices } = services;
  const navigation: Navigation = {
    openSettings: () => openDialog('bb-settings'),
    openStatistics: () => openDialog('bb-statistics'),
    openWaitingGames: () => openDialog('bb-waiting-games'),
    install: () => install(installer),

    openLesson: (match, lesson) => openDialog('bb-lesson', { match, lesson }),
    openViewer: (timeline, options) =>
      app.append(Object.assign(document.createElement('bb-viewer'), { timeline, ...options })),
    shareReplay: (timeline, gameId) => shareReplay({ store, notices }, timeline, gameId),

    showArrival: (challenge) => showArrival(store, challenge),
    sendChallenge: (replay, gameId) => sendChallenge(services, replay, gameId),
    playSamePieces: (replay, gameId) => playSamePieces(services, replay, gameId),

    pasteLink: () => openDialog('bb-paste-link'),
    openLink: (link, isFresh) => openLink({ store, navigation }, link, isFresh),
    openShared: (text) => showShared({ store, navigation }, text),
    openSharedFile: (file) => openSharedFile({ store, navigation }, file),
  };
  return navigation;
}
