import { computed } from '@preact/signals-core';
import { isDeepEqual } from '../model/json.ts';
import { isStarted, type SavedGame, startTimeOf } from '../model/saved-game.ts';
import { isGuest, isOn, switched } from '../model/season/player.ts';
import {
  newSeason,
  type Season,
  withLink,
  withOwnRow,
  withSent,
  withSentUndone,
  withStage,
} from '../model/season/season.ts';
import { withReplay } from '../model/season/shared-replay.ts';
import {
  type RoundAddress,
  type RoundView,
  roundOf,
  type SeasonView,
  viewOf,
  withNames,
} from '../model/season/view.ts';
import type { Target } from '../model/target.ts';
import type { Replay } from '../replay/code.ts';
import { placementsOf } from '../replay/coded-placements.ts';
import { tidyNickname } from '../replay/nickname.ts';
import { keyOfRound, numberIn, type RoundKey, roundAt, roundId } from '../replay/round-key.ts';
import type { ReceivedLink } from '../replay/round-link.ts';
import { anonymousRow, resultIn } from '../replay/row.ts';
import { SEASON } from '../storage/rounds.ts';
import type { Store } from '../storage/store.ts';
import { AttemptIndex } from './attempt-index.ts';
import type { GameHistory } from './game-history.ts';
import type { GameService } from './game-service.ts';
import { idsIn } from './identity.ts';
import type { Preferences } from './preferences.ts';
import { RoundGames } from './round-games.ts';
import { inSlices } from './scheduler.ts';

export interface Arrival {
  /** The last of a season's links. */
  readonly link: ReceivedLink;
  /** The season before any of them. */
  readonly before: SeasonView;
}

/** The keys of a season's rounds so far. */
function keysOf(season: Season): RoundKey[] {
  return Array.from({ length: roundAt(season.stage) }, (_, index) => keyOfRound(season, index + 1));
}

/** The seasons of this device. What it reads is derived from signals, and reading never writes. */
export class Rounds {
  readonly games: RoundGames;
  private readonly attempts: AttemptIndex;

  /** The season and number of every round after a first, by the round's id. */
  private readonly laterRounds = computed(() => {
    const entries = this.store
      .of(SEASON)
      .all.flatMap((season) =>
        keysOf(season).map((key, index) => [roundId(key), { season, number: index + 1 }] as const),
      );
    return new Map(entries.filter(([, { number }]) => number > 1));
  });

  private readonly listed = computed(() => {
    const isShared = ({ players, sent, isForGroup, own }: Season): boolean =>
      players.length > 0 || sent.count > 0 || (isForGroup && own.results.length > 0);
    const seasons = new Map(
      this.store
        .of(SEASON)
        .all.filter(isShared)
        .map((season) => [roundId(season), season]),
    );
    for (const attempt of this.attempts.inRounds) {
      const key = this.laterRounds.value.get(roundId(attempt))?.season ?? attempt;
      const season = seasons.get(roundId(key)) ?? this.find(key);
      const news = attempt.order > season.order && { order: attempt.order, updatedAt: startTimeOf(attempt.id) };
      seasons.set(roundId(key), { ...season, ...news });
    }
    return [...seasons.values()].sort((a, b) => b.order - a.order);
  });

  constructor(
    private readonly store: Store,
    private readonly preferences: Preferences,
    private readonly service: GameService,
    history: GameHistory,
  ) {
    this.games = new RoundGames(history);
    this.attempts = new AttemptIndex(store);
  }

  /** Every season that was received, sent or played as a round, with the latest first. Removed ones are among them. */
  get all(): readonly Season[] {
    return this.listed.value;
  }

  /** Whether the player has a score in any round. */
  get hasPlayed(): boolean {
    return this.attempts.inRounds.length > 0 || this.all.some((key) => this.season(key).own.results.length > 0);
  }

  /** One that the device does not have is an empty one. */
  season(firstRound: RoundKey): SeasonView {
    return this.viewOf(this.find(firstRound));
  }

  round(key: RoundAddress): RoundView {
    const { season = key, number = 1 } = (!key.isFirst && this.laterRounds.value.get(roundId(key))) || {};
    return roundOf(this.season(season), number);
  }

  /** The round of a game, if it was started in one or others have since played its pieces. */
  roundOfGame({ round, log, game }: SavedGame): RoundView | undefined {
    const key = round ?? (log && { seed: log.seed, pace: game.pace });
    const view = key && this.round(key);
    return round || view?.leaderboard.some(({ isOwn }) => !isOwn) ? view : undefined;
  }

  /** False if the player had played the same pieces before that game. */
  isFirstPlay(gameId: string): boolean {
    return !this.attempts.repeats.has(gameId);
  }

  /** What a game is played against: everyone's best, and the player's own from their other attempts. */
  targetOf(key: RoundKey, gameId: string): Target | undefined {
    const { season, number } = this.round(key);
    const attempts = season.attempts.map((games) => games.filter(({ id }) => id !== gameId));
    return this.games.targetIn(roundOf(this.viewOf(season.record, { attempts }), number));
  }

  /** The season as it would be sent under that nickname. */
  asSent({ record }: SeasonView, nickname: string): SeasonView {
    return this.viewOf({ ...record, players: record.players.filter((row) => !isGuest(row)) }, { nickname });
  }

  /** Merges links, with one write for each season. The arrivals are in the order of their last links. */
  open(links: readonly ReceivedLink[]): Arrival[] {
    const bySeason = new Map<string, ReceivedLink[]>();
    for (const link of links) {
      const earlier = bySeason.get(roundId(link)) ?? [];
      bySeason.delete(roundId(link));
      bySeason.set(roundId(link), [...earlier, link]);
    }
    const opened = [...bySeason.values()].map((ofSeason) => {
      const link = ofSeason.at(-1) as ReceivedLink;
      const before = this.season(link);
      const merged = ofSeason.reduce(withLink, before.record);
      const after = withNames(this.viewOf(this.atStage(merged, merged.heardStage)));
      const isNews = isOn(after.removed) || !isDeepEqual(after, before.record);
      return { link, before, changed: isNews ? [this.asNews(after)] : [] };
    });
    this.store.of(SEASON).add(...opened.flatMap(({ changed }) => changed));
    return opened;
  }

  /** Makes a friend's replay something to play against. Like a link, it may bring news of a later round. */
  async addFriendsGame(replay: Replay): Promise<void> {
    for (const known of this.store.of(SEASON).all) {
      const number = numberIn(known, replay) ?? 0;
      if (number > known.stage) this.save(this.atStage(known, number));
    }
    const placements = await inSlices(placementsOf(replay));
    const season = placements && withReplay(this.round(replay), placements, replay.stoppedAt === undefined);
    if (season) this.save(season);
  }

  /** Call when the player shares a replay: their links will then say that the row made of it is theirs. */
  async claimReplay(replay: Replay): Promise<void> {
    const placements = await inSlices(placementsOf(replay));
    const { season, number } = this.round(replay);
    const result = resultIn(season.own, 1);
    if (!placements || !result || number > 1) return;
    const { record } = season;
    this.store.of(SEASON).add(withOwnRow(record, anonymousRow(placements).id, { ...record.own, results: [result] }));
  }

  /** A season that was removed comes back to the list. */
  play(key: RoundAddress): void {
    const { season } = this.round(key);
    if (isOn(season.record.removed)) this.setRemoved(season, false);
    this.service.start({ seed: key.seed, pace: key.pace });
  }

  /** Returns the key of its open round, since someone else may have started it already. */
  startSeason(firstRound: RoundKey): RoundAddress {
    this.save({ ...this.find(firstRound), isForGroup: true });
    return roundOf(this.season(firstRound)).key;
  }

  /** Returns the key of the next round or, after the fifth, of the fifth. */
  closeRound({ record }: SeasonView): RoundAddress {
    this.save(this.atStage(record, record.stage + 1));
    return roundOf(this.season(record)).key;
  }

  /** For a link that someone may have seen, such as a QR code, but that still counts as unsent. */
  markShown({ record, own }: SeasonView): void {
    this.preferences.change({ nickname: own.nickname });
    this.save({ ...withOwnRow(record, own.id, own), isForGroup: true });
  }

  /** Takes a view from `asSent`. It returns a function for when the player cancels the share sheet. */
  markSent({ record, own }: SeasonView): () => void {
    this.preferences.change({ nickname: own.nickname });
    this.save(withSent(withOwnRow(record, own.id, own), { stage: record.stage, results: own.results }));
    return () => this.store.of(SEASON).add(withSentUndone(this.find(record), record.sent));
  }

  setHidden({ record }: SeasonView, id: string, isHidden: boolean): void {
    const players = record.players
      .filter((row) => row.id === id)
      .map((row) => ({ ...row, hidden: switched(row.hidden, isHidden) }));
    this.store.of(SEASON).add({ ...record, players });
  }

  /** It only leaves the list, so that an undo or a new link finds the player's row as it was. */
  setRemoved({ record }: SeasonView, isRemoved: boolean): void {
    this.store.of(SEASON).add({ ...record, removed: switched(record.removed, isRemoved) });
  }

  private find(key: RoundKey): Season {
    return this.store.of(SEASON).get(roundId(key)) ?? newSeason(key);
  }

  private viewOf(season: Season, instead: { nickname?: string; attempts?: SeasonView['attempts'] } = {}): SeasonView {
    const formerNickname = tidyNickname(this.preferences.value.nickname) || season.own.nickname;
    const { nickname = formerNickname, attempts = keysOf(season).map((key) => this.attempts.in(key)) } = instead;
    return viewOf(season, { ...idsIn(season, this.store), nickname, formerNickname }, attempts);
  }

  private atStage(season: Season, stage: number): Season {
    const { current } = this.service;
    return withStage(season, stage, (round) => {
      const key = keyOfRound(season, round);
      // The current game is no attempt until a piece locks, but it has begun.
      const isBegun = !!current.round && roundId(current.round) === roundId(key) && isStarted(current);
      return [...this.attempts.in(key), ...(isBegun ? [current] : [])].map(({ id }) => id);
    });
  }

  /** At the top of the list, and back on it if it was removed. */
  private asNews(season: Season): Season {
    return {
      ...season,
      removed: switched(season.removed, false),
      order: this.store.nextOrder(),
      updatedAt: Date.now(),
    };
  }

  private save(season: Season): void {
    this.store.of(SEASON).add(this.asNews(season));
  }
}
