import type { DataServices } from './data.ts';
import '../features/viewer/bb-viewer.ts';
import { openRoundLinks, playSamePieces, sendRound } from '../features/rounds/actions.ts';
import '../features/rounds/bb-round.ts';
import '../features/rounds/bb-rounds.ts';
import { install } from '../features/install/bb-install-help.ts';
import '../features/review/bb-habit-review.ts';
import '../features/review/bb-review.ts';
import '../features/settings/bb-settings.ts';
import '../features/sharing/bb-paste-link.ts';
import { openLink, openSharedFile } from '../features/sharing/receive.ts';
import { shareReplay } from '../features/sharing/share-replay.ts';
import '../features/statistics/bb-statistics.ts';
import '../features/waiting/bb-waiting-games.ts';
import type { Services } from '../ui/contexts.ts';
import { openDialog } from '../ui/dialog.ts';
import type { Navigation } from '../ui/navigation.ts';

/** Connects each step of `Navigation` to the feature that does it. */
export function createNavigation(
  app: HTMLElement,
  services: Services,
  { history, rounds }: Omit<DataServices, 'backups'>,
): Navigation {
  const { installer, notices, screens } = services;
  const navigation: Navigation = {
    openSettings: (at) => openDialog('bb-settings', { at }),
    openStatistics: () => openDialog('bb-statistics'),
    openWaitingGames: () => openDialog('bb-waiting-games'),
    install: () => install(installer),

    openReview: (game) => openDialog('bb-review', { game }),
    openHabitReview: (cause) => openDialog('bb-habit-review', { cause }),
    openViewer: (timeline, options) =>
      app.append(Object.assign(document.createElement('bb-viewer'), { timeline, ...options })),
    shareReplay: (timeline, gameId) => shareReplay({ rounds, notices }, timeline, gameId),

    openRounds: () => openDialog('bb-rounds'),
    openRound: (key) => openDialog('bb-round', { key }),
    openRoundLinks: (links, replay) => openRoundLinks({ rounds, notices }, links, replay),
    sendRound: (key, lacked) => sendRound({ rounds, screens, history }, key, lacked),
    playSamePieces: (replay, gameId) => playSamePieces({ rounds, screens }, replay, gameId),

    openReplay: async (timeline) =>
      navigation.openViewer(timeline, { gameId: await history.idOfReplay(timeline.replay) }),
    pasteLink: () => openDialog('bb-paste-link'),
    openLink: (link, isFresh) => openLink({ notices, navigation }, link, isFresh),
    openSharedFile: (file) => openSharedFile({ notices, navigation }, file),
  };
  return navigation;
}
