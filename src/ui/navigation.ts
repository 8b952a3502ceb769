import type { Match } from '../model/match.ts';
import type { TimedLesson } from '../model/review.ts';
import type { Challenge } from '../replay/challenge-code.ts';
import type { Replay } from '../replay/code.ts';
import type { Timeline } from '../replay/timeline.ts';

export interface ViewerOptions {
  /** Which of the player's own games it is. A friend's has none. */
  readonly gameId?: string | undefined;
  /** A time to open at, paused. Otherwise it plays from the start. */
  readonly from?: number | undefined;
}

/** How one feature leads to another, since they do not import one another. `app/navigation.ts` implements it. */
export interface Navigation {
  openSettings(): void;
  openStatistics(): void;
  openWaitingGames(): void;
  install(): void;

  openLesson(match: Match, lesson: TimedLesson): void;
  openViewer(timeline: Timeline, options?: ViewerOptions): void;
  /** With no `gameId`, the game is someone else's. */
  shareReplay(timeline: Timeline, gameId?: string): void;

  showArrival(challenge: Challenge): void;
  sendChallenge(replay: Replay, gameId: string): void;
  playSamePieces(replay: Replay, gameId?: string): void;

  pasteLink(): void;
  /** Opens the page's own link, and says whether that showed anything. It is not `isFresh` after a reload. */
  openLink(link: string, isFresh: boolean): Promise<boolean>;
  /** Opens the challenge or the replay in any text. */
  openShared(text: string): void;
  openSharedFile(file: File): void;
}
