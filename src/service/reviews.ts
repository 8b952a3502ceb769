import { signal } from '@preact/signals-core';
import { type Remote, wrap } from 'comlink';
import type { Mistake, Verdict } from '../analysis/judge.ts';
import type { Review } from '../analysis/review.ts';
import type { Piece } from '../engine/piece.ts';
import { RECENT_GAMES } from '../model/history.ts';
import type { CauseName } from '../model/review-summary.ts';
import { Timeline } from '../replay/timeline.ts';
import type { GameHistory } from './game-history.ts';
import type { Analysis } from './review-worker.ts';
// Inlined, so that it works offline and in the single file.
import ReviewWorker from './review-worker.ts?worker&inline';

export interface ReviewedGame {
  readonly timeline: Timeline;
  /** Which of the player's own games it is. A friend's has none. */
  readonly gameId?: string | undefined;
}

/** Runs a job against the analysis, and rejects if that cannot be done. Its time limit runs once `ready` settles. */
export type RunAnalysis = <T>(job: (analysis: Remote<Analysis>) => Promise<T>, ready?: unknown) => Promise<T>;

/** Several times what the longest review takes on a slow phone. */
const GIVE_UP_MS = 30_000;
const HABIT_MISTAKES = 3;
/** The habit looks no further back, and an import may bring thousands. */
const CAUGHT_UP_GAMES = 30;

/** Each job has a worker of its own, so that none holds memory while a game is played. */
const runInWorker: RunAnalysis = async (job, ready) => {
  const worker = new ReviewWorker();
  let timer: ReturnType<typeof setTimeout> | undefined;
  // Comlink never answers for a worker that did not start, or that the system killed.
  const crash = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  const answer = Promise.race([job(wrap<Analysis>(worker)), crash]);
  try {
    await Promise.race([ready, answer]);
    const silence = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('The analysis did not answer.')), GIVE_UP_MS);
    });
    return await Promise.race([answer, silence]);
  } finally {
    clearTimeout(timer);
    worker.terminate();
  }
};

/** Runs the analysis off the main thread, and adds the summary of each of the player's own games to the history. */
export class Reviews {
  /** The review of the replay that the viewer is showing, for the marks on the board. */
  readonly watched = signal<Review | undefined>(undefined);
  /** The result, the viewer and the review's screen ask for the same game in turn. */
  private latest: { readonly key: string; readonly review: Promise<Review> } | undefined;
  /** A game of a few pieces has no summary, and asking again would not give it one. */
  private readonly summarized = new Set<string>();

  constructor(
    private readonly history: GameHistory,
    private readonly run = runInWorker,
  ) {}

  async of({ timeline, gameId }: ReviewedGame): Promise<Review> {
    const review = await this.analyse(timeline);
    if (gameId) {
      if (review.summary && !this.history.entry(gameId)?.review) this.history.addReview(gameId, review.summary);
      this.summarized.add(gameId);
      // What fails here is tried again after the next game.
      this.summarizeStored().catch(() => {});
    }
    return review;
  }

  /** Asked as a try begins, so that the worker is warm when the piece drops. An abandoned try gives no piece. */
  verdictOf(mistake: Mistake, tried: Promise<Piece | undefined>): Promise<Verdict | undefined> {
    return this.run(async (analysis) => {
      const judging = analysis.awaitTry(mistake);
      const piece = await tried;
      return piece && (await judging)(piece);
    }, tried);
  }

  /** The player's latest costly mistakes with one cause, latest first, from the games that the habit is read from. */
  async latestMistakes(cause: CauseName): Promise<{ game: ReviewedGame; moment: Mistake }[]> {
    const found: { game: ReviewedGame; moment: Mistake }[] = [];
    const recent = this.history.games.filter(({ review }) => review).slice(-RECENT_GAMES);
    for (const { id: gameId, review } of recent.reverse()) {
      const wanted = HABIT_MISTAKES - found.length;
      if (wanted === 0 || !review?.causes[cause]?.count) continue;
      const timeline = Timeline.read((await this.history.replayCode(gameId)) ?? '');
      if (typeof timeline === 'string') continue;
      const mistakes = await this.run((analysis) => analysis.mistakesBy(cause, timeline.replay, wanted));
      found.push(...mistakes.map((moment) => ({ game: { timeline, gameId }, moment })));
    }
    return found;
  }

  private analyse({ replay, result }: Timeline): Promise<Review> {
    const key = [replay.seed, replay.pace, replay.entries.length, result.time, result.score].join();
    if (this.latest?.key !== key) {
      const review = this.run((analysis) => analysis.reviewOf(replay));
      // The next request tries again.
      review.catch(() => {
        if (this.latest?.key === key) this.latest = undefined;
      });
      this.latest = { key, review };
    }
    return this.latest.review;
  }

  /** Games from an earlier release, an import or a page that closed too soon get their summary along with a later one. */
  private async summarizeStored(): Promise<void> {
    const { history, summarized } = this;
    for (const { id, review } of history.games.slice(-CAUGHT_UP_GAMES).reverse()) {
      if (review || summarized.has(id)) continue;
      const replay = await history.replay(id);
      const summary = replay && (await this.run((analysis) => analysis.summarize(replay)));
      summarized.add(id);
      if (summary) history.addReview(id, summary);
    }
  }
}
