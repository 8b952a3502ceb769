import { signal } from '@preact/signals-core';
import { type Remote, wrap } from 'comlink';
import type { Review } from '../analysis/review.ts';
import type { Timeline } from '../replay/timeline.ts';
import type { GameHistory } from './game-history.ts';
import type { Analysis } from './review-worker.ts';
// Inlined, so that it works offline and in the single file.
import ReviewWorker from './review-worker.ts?worker&inline';

/** The habit looks no further back, and an import may bring thousands. */
const CAUGHT_UP_GAMES = 30;

/** Runs a job against the analysis, and rejects if that cannot be done. */
export type RunAnalysis = <T>(job: (analysis: Remote<Analysis>) => Promise<T>) => Promise<T>;

/** Each job has a worker of its own, so that none holds memory while a game is played. */
const runInWorker: RunAnalysis = async (job) => {
  const worker = new ReviewWorker();
  // Comlink never answers for a worker that did not start.
  const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  try {
    return await Promise.race([job(wrap<Analysis>(worker)), failure]);
  } finally {
    worker.terminate();
  }
};

/** Reviews games off the main thread, and adds each summary of the player's own to the history. */
export class Reviews {
  /** The review of the replay that the viewer is showing, for the marks on the board. */
  readonly watched = signal<Review | undefined>(undefined);
  /** The result, the viewer and the review's screen ask for the same game in turn. */
  private latest: { readonly key: string; readonly review: Promise<Review | undefined> } | undefined;

  constructor(
    private readonly history: GameHistory,
    private readonly run = runInWorker,
  ) {}

  /** Returns undefined if the worker failed. `gameId` names one of the player's own games. */
  async of(timeline: Timeline, gameId?: string): Promise<Review | undefined> {
    const review = await this.analyse(timeline);
    if (review && gameId) {
      if (review.summary && !this.history.entry(gameId)?.review) this.history.addReview(gameId, review.summary);
      void this.summarizeStored(gameId);
    }
    return review;
  }

  private analyse({ replay, result }: Timeline): Promise<Review | undefined> {
    const key = [replay.seed, replay.pace, replay.entries.length, result.time, result.score].join();
    if (this.latest?.key !== key) {
      const review = this.run((analysis) => analysis.reviewOf(replay)).catch(() => {
        // The next request tries again.
        if (this.latest?.key === key) this.latest = undefined;
        return undefined;
      });
      this.latest = { key, review };
    }
    return this.latest.review;
  }

  private unreviewed(): string[] {
    const { history } = this;
    return history.games
      .slice(-CAUGHT_UP_GAMES)
      .filter(({ id, review }) => !review && history.hasReplay(id))
      .map(({ id }) => id);
  }

  /** Games from an earlier release, an import or a page that closed too soon get their summary along with a later one. */
  private async summarizeStored(exceptId: string): Promise<void> {
    const { history } = this;
    const ids = this.unreviewed().filter((id) => id !== exceptId);
    if (ids.length === 0) return;
    await this.run(async (analysis) => {
      for (const id of ids.reverse()) {
        const replay = await history.replay(id);
        const review = replay && (await analysis.summarize(replay));
        if (review) history.addReview(id, review);
      }
    }).catch(() => {
      // They are tried again after the next game.
    });
  }
}
