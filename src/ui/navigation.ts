import type { CauseName } from '../model/review-summary.ts';
import type { Named } from '../model/season/names.ts';
import type { RoundAddress } from '../model/season/view.ts';
import type { Replay } from '../replay/code.ts';
import type { ReceivedLink } from '../replay/round-link.ts';
import type { Timeline } from '../replay/timeline.ts';
import type { ReviewedGame } from '../service/reviews.ts';

export interface ViewerOptions {
  /** Which of the player's own games it is. A friend's has none. */
  readonly gameId?: string | undefined;
  /** A time to open at, paused. Otherwise it plays from the start. */
  readonly from?: number | undefined;
}

/** How one feature leads to another, since they do not import one another. `app/navigation.ts` implements it. */
export interface Navigation {
  openSettings(at?: 'controls'): void;
  openStatistics(): void;
  openWaitingGames(): void;
  install(): void;

  openReview(game: ReviewedGame): void;
  openHabitReview(cause: CauseName): void;
  openViewer(timeline: Timeline, options?: ViewerOptions): void;
  /** With no `gameId`, the game is someone else's. */
  shareReplay(timeline: Timeline, gameId?: string): void;

  openRounds(): void;
  openRound(key: RoundAddress): void;
  /** Merges the links into their rounds, and shows the last, with a way to a replay that came with them. */
  openRoundLinks(links: readonly ReceivedLink[], replay?: Timeline): void;
  /** Opens the share sheet for a round, or for one of the player's games that will start one. */
  sendRound(key: RoundAddress, lacked?: readonly Named[]): void;
  playSamePieces(replay: Replay, gameId?: string): void;

  /** One that came from outside, and may still be the player's own. */
  openReplay(timeline: Timeline): void;
  pasteLink(): void;
  /** Opens the page's own link, and says whether that showed anything. It is not `isFresh` after a reload. */
  openLink(link: string, isFresh: boolean): Promise<boolean>;
  openSharedFile(file: File): void;
}
