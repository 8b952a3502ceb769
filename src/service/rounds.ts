import { signal } from '@preact/signals-core';
import type { Game } from '../engine/types.ts';
import { replayIds } from '../model/history.ts';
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
  withinLimits,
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
import { dealOf, decode, type Replay } from '../replay/code.ts';
import { entriesOf } from '../replay/log.ts';
import { anonymousRow, type ReceivedLink } from '../replay/round-link.ts';
import { playRun, type RoundKey, type Run, runOf } from '../replay/run.ts';
import { migrateLegacyKeys } from '../storage/mergeable.ts';
import { ROUNDS } from '../storage/rounds.ts';
import type { Store } from '../storage/store.ts';
import type { GameService } from './game-service.ts';
import { identityIn } from './identity.ts';
import type { Preferences } from './preferences.ts';
import { inSlices } from './scheduler.ts';

const NO_ROUNDS: readonly Round[] = [];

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
  private readonly changes = signal(0);
  private synced: { rounds?: readonly Round[]; gameId?: string } = {};

  constructor(
    private readonly store: Store,
    private readonly preferences: Preferences,
    private readonly service: GameService,
  ) {
    // An attempt is recorded only when its game stops or is replaced, so a falling piece costs nothing here.
    service.subscribe(({ replaced }) => (replaced || ['paused', 'ended'].includes(service.phase)) && this.sync());
    this.sync();
  }

  /** The latest first. It is the same object until something changes. */
  get all(): readonly Round[] {
    this.changes.value;
    return this.store.read(ROUNDS) ?? NO_ROUNDS;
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
    return !this.all.some(({ attempts }) => attempts.findIndex(({ id }) => id === gameId) > 0);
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
    const { results, current: saved } = this.service;
    const withReplay = replayIds(results.history);
    const found = results.history.games.filter(({ id }) => {
      const deal = id === saved.id ? roundKeyOf(saved) : withReplay.has(id) && dealOf(results.replayCode(id) ?? '');
      return deal && roundId(deal) === roundId(key);
    });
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

  /** Starts an attempt. The rival's per-piece scores are computed afterwards, while the first piece waits. */
  play(key: RoundKey): void {
    const { round, table } = this.view(key);
    this.service.start({ seed: key.seed, pace: key.pace, rival: rivalIn(round, table) });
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
    return this.all.find((round) => roundId(round) === roundId(key)) ?? newRound(key);
  }

  private identityIn(round: Round): Identity {
    return identityIn(round, this.store, this.preferences.value.nickname);
  }

  private save(round: Round, { isNews = false } = {}): void {
    const { all } = this;
    const isSame = (other: Round): boolean => roundId(other) === roundId(round);
    // A changed round goes to the top of the list, even if the clock has been set back.
    const updatedAt = Math.max(Date.now(), all[0]?.updatedAt ?? 0);
    const rounds = isNews
      ? [{ ...round, updatedAt }, ...all.filter((other) => !isSame(other))]
      : all.map((other) => (isSame(other) ? round : other));
    this.store.write(ROUNDS, withinLimits(rounds));
    this.sync();
  }

  /** Takes in recorded attempts, and follows whatever has changed in storage, by this tab, another or an import. */
  private sync(): void {
    migrateLegacyKeys(this.store);
    const [rounds, gameId] = [this.all, this.service.current.id];
    if (rounds === this.synced.rounds && gameId === this.synced.gameId) return;
    // A replay is soon deleted unless it is among the best, so its placements are taken now.
    const changed = rounds === this.synced.rounds ? [] : rounds;
    for (const round of changed) if (this.bestUnsavedAttempt(round)) void this.saveOwnRun(round);
    this.synced = { rounds, gameId };
    void this.updateRival();
    this.changes.value = this.changes.peek() + 1;
  }

  private bestUnsavedAttempt(round: Round): RoundAttempt | undefined {
    const { current: saved, results } = this.service;
    const kept = ownPlayer(round)?.run?.score ?? -1;
    return round.attempts
      .filter(({ id, score, over }) => over && score > kept && (id === saved.id || results.hasReplay(id)))
      .sort((a, b) => b.score - a.score)[0];
  }

  private async runOfOwnGame(gameId: string): Promise<Run | undefined> {
    const { current: saved, results } = this.service;
    const log = saved.id === gameId && saved.log;
    const replay = log
      ? { seed: log.seed, pace: saved.game.pace, entries: entriesOf(log) }
      : decode(results.replayCode(gameId) ?? '');
    return typeof replay === 'string' ? undefined : inSlices(runOf(replay));
  }

  /** The current game is played against the table as it now is. */
  private async updateRival(): Promise<void> {
    const { synced, service } = this;
    const { id, round: key, game } = service.current;
    if (!key || game.over) return;
    const { round, table, hidden } = this.view(key);
    const goal = rivalIn(round, table, id);
    const scores = (await this.gamesOf(key, bestRunRow(table)?.run)).map(({ score }) => score);
    if (this.synced !== synced || service.current.game.over || (!goal && hidden.length === 0)) return;
    const rival = goal && { ...goal, scores: scores.length > 0 ? scores : undefined };
    if (JSON.stringify(rival) !== JSON.stringify(service.current.rival)) service.setRival(rival);
  }
}
