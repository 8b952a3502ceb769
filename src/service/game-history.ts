import { computed } from '@preact/signals-core';
import type { Pace } from '../engine/rules.ts';
import { type History, type HistoryEntry, historyOf, ranking, type Totals } from '../model/history.ts';
import { NO_RECORDS, type RecordGame, recordGameOf, withScore } from '../model/records.ts';
import type { ReviewSummary } from '../model/review-summary.ts';
import type { SavedGame } from '../model/saved-game.ts';
import { decode, encode, encoding, type Replay } from '../replay/code.ts';
import { Timeline } from '../replay/timeline.ts';
import { EARLIER_TOTALS, HISTORY_ENTRY, REPLAY, type StoredReplay } from '../storage/history.ts';
import { RECORD_GAME, RECORDS } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import type { Archive } from './archive.ts';
import { watch } from './emitter.ts';
import type { GameService } from './game-service.ts';
import { inIdleTime, inSlices, nextIdleTime, type Work } from './scheduler.ts';

/** Every finished game, with its replay. Its getters are signals. */
export class GameHistory implements History {
  private readonly history = computed(() =>
    historyOf(this.store.of(HISTORY_ENTRY).all, this.store.of(EARLIER_TOTALS).all),
  );
  private isEncoding = false;

  constructor(
    private readonly store: Store,
    private readonly archive: Archive,
    private readonly service: GameService,
  ) {
    this.raiseRecords();
    watch(
      () => store.of(REPLAY).all,
      () => this.encodeReplays(),
    );
  }

  /** In the order that they were played. A game is among them as soon as it ends. */
  get games(): readonly HistoryEntry[] {
    return this.history.value.games;
  }

  get totals(): Totals {
    return this.history.value.totals;
  }

  entry(gameId: string): HistoryEntry | undefined {
    return this.store.of(HISTORY_ENTRY).get(gameId);
  }

  hasReplay(gameId: string): boolean {
    return this.entry(gameId)?.seed !== undefined;
  }

  async replayCode(gameId: string): Promise<string | undefined> {
    const stored = await this.archive.find(REPLAY, gameId);
    return (stored && (await inSlices(codeOf(stored)))) || undefined;
  }

  async replay(gameId: string): Promise<Replay | undefined> {
    const replay = decode((await this.replayCode(gameId)) ?? '');
    return typeof replay === 'string' ? undefined : replay;
  }

  /** Which of the player's games a replay is, if any. Encoding is slow, so it is done only if the pieces match. */
  async idOfReplay(replay: Replay): Promise<string | undefined> {
    const samePieces = this.games.filter(({ seed }) => seed === replay.seed);
    const code = samePieces.length > 0 && encode(replay);
    for (const { id } of samePieces) if ((await this.replayCode(id)) === code) return id;
    return undefined;
  }

  addReview(gameId: string, review: ReviewSummary): void {
    const entry = this.entry(gameId);
    if (entry) this.store.of(HISTORY_ENTRY).add({ ...entry, review });
  }

  /** What is known of the game that made a record, which may be one of the `open` ones. */
  recordGame(pace: Pace, score: number, open: readonly SavedGame[]): RecordGame {
    const holder = open.find(({ game }) => game.pace === pace && game.score === score);
    const games = this.store.of(RECORD_GAME);
    const known = games.get(games.idOf({ pace, score }));
    return known ?? (holder ? recordGameOf(holder) : { pace, score });
  }

  /** A pace's record, if no finished game reached it. */
  unfinishedRecord(pace: Pace): RecordGame | undefined {
    const score = this.store.of(RECORDS).get()?.[pace] ?? 0;
    const { current, waiting } = this.service;
    const isFinished = score <= (ranking(this.games, pace)[0]?.score ?? 0);
    return isFinished ? undefined : this.recordGame(pace, score, [current, ...waiting]);
  }

  /** Rebuilds records that were lost or damaged, or that a backup lacked. */
  raiseRecords(): void {
    let records = NO_RECORDS;
    for (const game of this.games) if (game.score > records[game.pace]) records = withScore(records, game);
    if (records !== NO_RECORDS) this.store.of(RECORDS).add(records);
  }

  /** Encoding plays the whole game again, which would hold up the result of a long one. */
  private async encodeReplays(): Promise<void> {
    const replays = this.store.of(REPLAY);
    const next = (): StoredReplay | undefined => replays.all.find((replay) => 'saved' in replay);
    if (this.isEncoding) return;
    this.isEncoding = true;
    for (let replay = next(); replay; replay = next()) {
      await nextIdleTime();
      replays.add({ id: replay.id, code: await inIdleTime(codeOf(replay)) });
    }
    this.isEncoding = false;
  }
}

/** Empty if the game's log does not lead to its result. */
function* codeOf(replay: StoredReplay): Work<string> {
  if ('code' in replay) return replay.code;
  const timeline = yield* Timeline.provingFinished(replay.saved);
  return timeline ? yield* encoding(timeline.replay) : '';
}
