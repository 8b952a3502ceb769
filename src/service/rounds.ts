import { computed, signal } from '@preact/signals-core';
import type { Game } from '../engine/types.ts';
import type { Attempt } from '../model/attempts.ts';
import {
  newRound,
  ownPlayer,
  type Player,
  type Round,
  type RoundAttempt,
  roundId,
  roundKeyOf,
  senderOf,
  withAttempts,
  withHidden,
  withLink,
  withOwnRun,
  withPlayers,
  withSent,
} from '../model/round.ts';
import type { SavedGame } from '../model/saved-game.ts';
import {
  bestRunRow,
  hiddenPlayers,
  type Identity,
  isOwnRow,
  ownRowOf,
  rivalIn,
  type Table,
  tableOf,
} from '../model/table.ts';
import type { Target } from '../model/target.ts';
import type { Replay } from '../replay/code.ts';
import { anonymousRow, type ReceivedLink } from '../replay/round-link.ts';
import { playRun, type RoundKey, type Run, runOf } from '../replay/run.ts';
import { ATTEMPT } from '../storage/history.ts';
import { ROUND } from '../storage/rounds.ts';
import type { Store } from '../storage/store.ts';
import { watch } from './emitter.ts';
import type { GameHistory } from './game-history.ts';
import type { GameService } from './game-service.ts';
import { identityIn, makeSecret } from './identity.ts';
import type { Preferences } from './preferences.ts';
import { inSlices } from './scheduler.ts';

/** A round as the player sees it. */
export interface RoundView {
  readonly round: Round;
  readonly table: Table;
  readonly hidden: readonly Player[];
}

/** What opening a round's links found. */
export interface Arrival {
  /** The last of the links. */
  readonly link: ReceivedLink;
  /** The table before any of them. */
  readonly before: Table;
  /** Whether the player sent that link. */
  readonly isOwn: boolean;
}

/**
 * The rounds of this device. It merges links into them, takes in the attempts that the game service records, and gives
 * the current game its rival. Every change re-reads storage first, so tabs do not overwrite each other.
 */
export class Rounds {
  /** By game id, so that each game is encoded once. */
  private readonly ownRuns = new Map<string, Promise<Run | undefined>>();
  /** The score after each piece of the games that targets follow, by their placements. */
  private readonly followed = signal<{ readonly placements: string; readonly scores: number[] } | undefined>(undefined);
  private readonly sorted = computed(() => [...this.store.of(ROUND).all].sort((a, b) => b.order - a.order));
  private readonly repeatedGames = computed(
    () => new Set(this.all.flatMap(({ attempts }) => attempts.slice(1).map(({ id }) => id))),
  );

  constructor(
    private readonly store: Store,
    private readonly preferences: Preferences,
    private readonly service: GameService,
    private readonly history: GameHistory,
  ) {
    makeSecret(store);
    watch(
      () => store.of(ATTEMPT).all,
      (attempts) => this.takeIn(attempts),
    );
  }

  /** The latest first. It is the same object until something changes. */
  get all(): readonly Round[] {
    return this.sorted.value;
  }

  /** A round that the device does not have is an empty one. */
  view(key: RoundKey): RoundView {
    const round = this.find(key);
    if (round.players.length === 0) return { round, table: [], hidden: [] };
    const identity = this.identityIn(round);
    return { round, table: tableOf(round, identity), hidden: hiddenPlayers(round, identity) };
  }

  /** The round of a game, if it was started in one or others have since played its pieces. */
  viewOfGame(saved: SavedGame): RoundView | undefined {
    const key = roundKeyOf(saved);
    const view = key && this.view(key);
    return view && view.table.length > (saved.round ? 0 : 1) ? view : undefined;
  }

  /** False if the player had played the same pieces before that game. */
  isFirstPlay(gameId: string): boolean {
    return !this.repeatedGames.value.has(gameId);
  }

  /** Merges the tables of links, and gives one arrival for each of their rounds, in the order of their last links. */
  open(links: readonly ReceivedLink[]): Arrival[] {
    const lastLinks = links.filter((link) => link === links.findLast((other) => roundId(other) === roundId(link)));
    return lastLinks.map((link) => {
      this.addOwnGames(link);
      const { round, table: before } = this.view(link);
      const identity = this.identityIn(round);
      const merged = links
        .filter((other) => roundId(other) === roundId(link))
        .reduce((sum, other) => withLink(sum, other, (row) => isOwnRow(row, identity)), round);
      this.save(merged, { isNews: JSON.stringify(merged.players) !== JSON.stringify(round.players) });
      return { link, before, isOwn: isOwnRow(senderOf(link), identity) };
    });
  }

  /**
   * Makes the player's games with these pieces attempts of their round. A game with fresh pieces is not recorded as an
   * attempt, since few are ever sent, so it is found here by its replay.
   */
  addOwnGames(key: RoundKey): void {
    const found = this.history.games.filter(({ seed, pace }) => seed === key.seed && pace === key.pace);
    const attempts = found.map(({ id, score }) => ({ id, score, over: true }));
    const round = this.find(key);
    if (attempts.some(({ id }) => !round.attempts.some((known) => known.id === id))) {
      this.save(withAttempts(round, attempts), { isNews: true });
    }
  }

  /** Adds a row for a friend's replay, unless the round already has that game. */
  async addFriendsGame(replay: Replay): Promise<void> {
    const run = await inSlices(runOf(replay));
    await this.saveOwnRun(replay);
    const round = this.find(replay);
    if (!run || round.players.some((player) => player.run?.placements === run.placements)) return;
    this.save(withPlayers(round, [{ ...anonymousRow(run), run }]), { isNews: true });
  }

  /** Resolves once the player's row has the placements of their best finished game, if its replay is still kept. */
  async saveOwnRun(key: RoundKey): Promise<void> {
    const attempt = this.bestUnsavedAttempt(this.find(key));
    if (!attempt) return;
    const encoding = this.ownRuns.get(attempt.id) ?? this.runOfOwnGame(attempt.id);
    this.ownRuns.set(attempt.id, encoding);
    const run = await encoding;
    const round = this.find(key);
    if (run?.score === attempt.score && this.bestUnsavedAttempt(round)) this.save(withOwnRun(round, run));
  }

  /** Starts an attempt. */
  play({ seed, pace }: RoundKey): void {
    this.service.start({ seed, pace });
  }

  /** What a game of the round is played against. The followed game's scores come a moment later. */
  targetOf(key: RoundKey, gameId: string): Target | undefined {
    const { round, table } = this.view(key);
    const [target, run, followed] = [rivalIn(round, table, gameId), bestRunRow(table)?.run, this.followed.value];
    if (run && followed?.placements !== run.placements) {
      void this.gamesOf(key, run).then((games) => {
        this.followed.value = { placements: run.placements, scores: games.map(({ score }) => score) };
      });
    } else if (target && run && followed?.scores.length) return { ...target, scores: followed.scores };
    return target;
  }

  /**
   * Call it before the share sheet opens, because a phone may end the page while another app is in front. It returns a
   * function for when the player cancels the sheet.
   */
  markSent(key: RoundKey): () => void {
    const { round, table } = this.view(key);
    const own = ownRowOf(table);
    if (own) this.save(withSent(round, own));
    return () => this.save({ ...this.find(key), sentScore: round.sentScore });
  }

  setHidden(key: RoundKey, id: string, hidden: boolean): void {
    this.save(withHidden(this.find(key), id, hidden));
  }

  /** The game after each piece of a run. Empty if the stored placements are damaged. */
  async gamesOf(key: RoundKey, run: Run | undefined): Promise<Game[]> {
    return (run && (await inSlices(playRun(key, run)))) ?? [];
  }

  private find(key: RoundKey): Round {
    return this.store.of(ROUND).get(roundId(key)) ?? newRound(key);
  }

  private identityIn(round: Round): Identity {
    return identityIn(round, this.store, this.preferences.value.nickname);
  }

  private save(round: Round, { isNews = false } = {}): void {
    const news = isNews && { order: this.store.nextOrder(), updatedAt: Date.now() };
    this.store.of(ROUND).add({ ...round, ...news, revision: this.find(round).revision + 1 });
  }

  private takeIn(attempts: readonly Attempt[]): void {
    for (const attempt of [...attempts].sort((a, b) => a.order - b.order)) {
      const round = this.find(attempt);
      const known = round.attempts.find(({ id }) => id === attempt.id);
      if (known && (known.over || (known.score >= attempt.score && !attempt.over))) continue;
      this.save(withAttempts(round, [attempt]), { isNews: true });
      void Promise.resolve().then(() => this.saveOwnRun(attempt));
    }
  }

  private bestUnsavedAttempt(round: Round): RoundAttempt | undefined {
    const kept = ownPlayer(round)?.run?.score ?? -1;
    return round.attempts
      .filter(({ id, score, over }) => over && score > kept && this.history.hasReplay(id))
      .sort((a, b) => b.score - a.score)[0];
  }

  private async runOfOwnGame(gameId: string): Promise<Run | undefined> {
    const replay = await this.history.replay(gameId);
    return replay && inSlices(runOf(replay));
  }
}
