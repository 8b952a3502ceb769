import { signal } from '@preact/signals-core';
import type { Pace } from '../engine/rules.ts';
import { withAttempt } from '../model/attempts.ts';
import { type History, type HistoryEntry, ranking, replayIds, sumOf, type Totals, withGame } from '../model/history.ts';
import { bestOf, NO_RECORDS, type Records, recordRival, withScore } from '../model/records.ts';
import { newId, type SavedGame } from '../model/saved-game.ts';
import type { Target } from '../model/target.ts';
import { atOnce } from '../replay/at-once.ts';
import { dealOf, encode, encoding, type Replay } from '../replay/code.ts';
import { Timeline } from '../replay/timeline.ts';
import { ATTEMPTS } from '../storage/attempts.ts';
import { dropOldReplays, HISTORY, REPLAY } from '../storage/history.ts';
import { RECORD_SCORES, RECORDS, UNFINISHED_RECORDS } from '../storage/records.ts';
import { FINISHED } from '../storage/saved-game.ts';
import type { Store } from '../storage/store.ts';
import { Emitter } from './emitter.ts';
import { inIdleTime, nextIdleTime, type Work } from './scheduler.ts';

/** A record that no game in the history reached. `match` is the game that set it, if that was kept. */
export interface UnfinishedRecord {
  readonly score: number;
  readonly match: SavedGame | undefined;
}

/**
 * Records finished games, and gives views what outlives a game: records, history and replays. Subscribers hear of each
 * game that is recorded, and of any other change to the history.
 */
export class Results extends Emitter<void> {
  private readonly bestScores = signal(NO_RECORDS);
  private readonly changes = signal(0);
  private readonly emptyHistory: History = { origin: newId(), totals: {}, games: [] };

  constructor(private readonly store: Store) {
    super();
    this.subscribe(() => {
      this.changes.value = this.changes.peek() + 1;
    });
    this.refresh();
    this.recordPending();
  }

  /** The best score of each pace, whether or not its game was finished. */
  get records(): Records {
    return this.bestScores.value;
  }

  /** The same object until it changes. A game is in it as soon as it ends. */
  get history(): History {
    this.changes.value;
    return this.store.read(HISTORY) ?? this.emptyHistory;
  }

  get totals(): Totals {
    return sumOf(Object.values(this.history.totals));
  }

  hasReplay(gameId: string): boolean {
    return !!(this.store.read(REPLAY, gameId) ?? this.store.read(FINISHED, gameId)?.log);
  }

  /** The code of a game's replay, if it is kept. */
  replayCode(gameId: string): string | undefined {
    const pending = this.store.read(FINISHED, gameId);
    return this.store.read(REPLAY, gameId) ?? (pending && atOnce(encodeReplay(pending)));
  }

  /** Which of the player's games a replay is, if any. Encoding is slow, so it is done only if the pieces match. */
  idOfReplay(replay: Replay): string | undefined {
    const codeOf = (id: string): string => this.store.read(REPLAY, id) ?? '';
    const samePieces = this.store.ids(REPLAY).filter((id) => dealOf(codeOf(id))?.seed === replay.seed);
    const code = samePieces.length > 0 && encode(replay);
    return samePieces.find((id) => codeOf(id) === code);
  }

  unfinishedRecord(pace: Pace): UnfinishedRecord | undefined {
    const score = this.bestScores.value[pace];
    if (score <= (ranking(this.history.games, pace)[0]?.score ?? 0)) return undefined;
    const match = this.store.read(UNFINISHED_RECORDS)?.[pace];
    return { score, match: match?.game.score === score ? match : undefined };
  }

  /** A pace's record, as the rival of a game that belongs to no round. */
  rivalAt(pace: Pace): Target | undefined {
    return recordRival(this.bestScores.value[pace], this.store.read(RECORD_SCORES)?.[pace]);
  }

  /**
   * Records a game that has just ended. The game is stored whole as `FINISHED` first and removed last, and every step
   * between can be repeated, so a page that is killed on the way leaves the rest to the next launch.
   */
  record(match: SavedGame): void {
    this.store.write(FINISHED, match, match.id);
    this.recordStored(match);
  }

  /** Finishes recording the games that a killed page left half recorded. */
  recordPending(): void {
    for (const match of this.pending()) this.recordStored(match);
  }

  /** Saves the replays that are waiting for idle time, for a backup that needs them now. */
  flush(): void {
    for (const match of this.pending()) this.saveReplay(match, atOnce(encodeReplay(match)));
  }

  /** Adds what was learned later, such as its review, to a game's entry in the history. */
  annotate(gameId: string, fields: Partial<Omit<HistoryEntry, 'id'>>): void {
    const { history } = this;
    if (!history.games.some(({ id }) => id === gameId)) return;
    const games = history.games.map((game) => (game.id === gameId ? { ...game, ...fields } : game));
    this.store.write(HISTORY, { ...history, games });
    this.emit();
  }

  /** Always writes, in case an earlier write failed or was damaged. */
  raiseRecord({ game }: SavedGame): void {
    this.readRecords();
    this.bestScores.value = withScore(this.bestScores.value, game);
    this.store.write(RECORDS, this.bestScores.value);
  }

  /**
   * Stores a game as an attempt of its round, and as the holder of the record. It is called when a game pauses, ends or
   * is replaced. In between, the saved game has all this, so a lock costs no further write.
   */
  recordProgress(match: SavedGame): void {
    const { game, recordToBeat } = match;
    this.raiseRecord(match);
    if (game.score === this.bestScores.value[game.pace] && game.score > recordToBeat) this.saveRecordHolder(match);
    this.recordAttempt(match);
  }

  /** Reads what another tab, an import or a recovery has stored. */
  refresh(): void {
    this.readRecords();
    this.emit();
  }

  private recordStored(match: SavedGame): void {
    this.recordProgress(match);
    this.addToHistory(match);
    void this.saveReplayWhenIdle(match);
    this.emit();
  }

  /** A game of a round counts as an attempt once it has locked a piece. `Rounds` then moves it into its round. */
  private recordAttempt({ id, round, game }: SavedGame): void {
    if (!round || game.pieces === 0) return;
    const attempt = { id, ...round, score: game.score, over: game.over };
    this.store.write(ATTEMPTS, withAttempt(this.store.read(ATTEMPTS) ?? [], attempt));
  }

  /** Records that are missing or damaged are rebuilt from the history. */
  private readRecords(): void {
    const stored = this.store.read(RECORDS);
    this.bestScores.value = stored
      ? bestOf(this.bestScores.value, stored)
      : this.history.games.reduce(withScore, this.bestScores.value);
  }

  private saveRecordHolder(match: SavedGame): void {
    const { store } = this;
    const { pace, score, over } = match.game;
    const { scores } = match;
    if (scores) store.write(RECORD_SCORES, { ...store.read(RECORD_SCORES), [pace]: { score, scores } });
    // Only finished games enter the history, so the statistics look here for any other.
    const stored = store.read(UNFINISHED_RECORDS);
    const unfinished = over ? undefined : { ...match, savedAt: Date.now() };
    if (unfinished || stored?.[pace]) store.write(UNFINISHED_RECORDS, { ...stored, [pace]: unfinished });
  }

  /** Returns whether the history, with this game in it, is stored. */
  private addToHistory(match: SavedGame): boolean {
    const before = this.history;
    const after = withGame(before, match);
    const isStored = this.store.write(HISTORY, after);
    dropOldReplays(this.store, before, after);
    return isStored;
  }

  /** Encoding plays the whole game again, which would hold up the result of a long one. */
  private async saveReplayWhenIdle(match: SavedGame): Promise<void> {
    await nextIdleTime();
    this.saveReplay(match, await inIdleTime(encodeReplay(match)));
  }

  private saveReplay(match: SavedGame, code: string | undefined): void {
    const { store } = this;
    // A flush or another tab may have done it meanwhile.
    if (!store.read(FINISHED, match.id)) return;
    const isInHistory = this.addToHistory(match);
    if (code && replayIds(this.history).has(match.id)) store.tryWrite(REPLAY, code, match.id);
    if (isInHistory) store.write(FINISHED, undefined, match.id);
    this.emit();
  }

  private pending(): SavedGame[] {
    return this.store.ids(FINISHED).flatMap((id) => this.store.read(FINISHED, id) ?? []);
  }
}

/** Returns no code if the game's log does not lead to its result. */
function* encodeReplay(match: SavedGame): Work<string | undefined> {
  const timeline = yield* Timeline.provingFinished(match);
  return timeline && (yield* encoding(timeline.replay));
}
