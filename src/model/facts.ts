import type { Pace } from '../engine/rules.ts';
import { GAMES_FOR_MEAN, goalsOf, meanOf } from './goals.ts';
import { beatsHabit, habitOf } from './habit.ts';
import { type History, type HistoryEntry, RECENT_GAMES, sequenceOf } from './history.ts';
import type { CauseName } from './review-summary.ts';
import type { SavedGame } from './saved-game.ts';

/** The most notable true thing about a finished game, in order of how notable it is. */
export type Fact =
  | { readonly kind: 'record'; readonly by: number }
  | { readonly kind: 'firstRecord' | 'firstFourLines' | 'tiedRecord' }
  | { readonly kind: 'mostLines'; readonly lines: number }
  | { readonly kind: 'bestOfRecent' | 'bestToday' }
  | { readonly kind: 'aboveMean'; readonly by: number }
  /** Short of the record, unless `of` names a nearer goal. */
  | { readonly kind: 'short'; readonly by: number; readonly of?: 'today' | 'mean' }
  /** A first game with no line is a record too, but nothing to celebrate. */
  | { readonly kind: 'lineless' };

/** A cause's name means that the game had less of that habit than usual. */
export type AccuracyFact = 'best' | 'aboveMean' | CauseName;

/** Within this share of the record, the distance to it is the fact to show. */
const NEAR_RECORD = 0.1;
/** The accuracy of a shorter game says little. */
const PIECES_FOR_ACCURACY = 20;

/** Fewer lines than this, twice in a row, suggest that the pace is too fast. */
const SHORT_GAME_LINES = 8;

/** The history as it stands without one game, whether or not that game has reached it yet. */
function without({ id }: SavedGame, history: History) {
  const { totals } = history;
  const own = history.games.find((game) => game.id === id);
  const others = history.games.filter((game) => game !== own);
  return {
    others,
    /** Another tab may have finished a game since. */
    earlier: own ? history.games.slice(0, history.games.indexOf(own)) : others,
    fourLineClears: totals.fourLineClears - (own?.fourLineClears ?? 0),
    /** Totals outlive games: these lines are in games of which nothing else is known. */
    unlistedLines: totals.lines - history.games.reduce((sum, game) => sum + game.lines, 0),
  };
}

/** `record` is the record of the game's pace now, which another tab or an import may have raised during the game. */
export function factOf(saved: SavedGame, history: History, record: number): Fact {
  const { score, lines, fourLineClears, pace } = saved.game;
  const past = without(saved, history);
  const atPace = (games: readonly HistoryEntry[]): HistoryEntry[] => games.filter((game) => game.pace === pace);
  const peers = atPace(past.others);
  const bestOther = Math.max(saved.recordToBeat, record > score ? record : 0, ...peers.map((game) => game.score));

  if (bestOther === 0 && lines === 0) return { kind: 'lineless' };
  if (score > bestOther) return bestOther > 0 ? { kind: 'record', by: score - bestOther } : { kind: 'firstRecord' };
  if (fourLineClears > 0 && past.fourLineClears === 0) return { kind: 'firstFourLines' };
  if (score === bestOther) return { kind: 'tiedRecord' };
  if (peers.length > 0 && lines > Math.max(past.unlistedLines, ...peers.map((game) => game.lines))) {
    return { kind: 'mostLines', lines };
  }
  const recent = sequenceOf(past.earlier, pace).slice(1 - RECENT_GAMES);
  if (recent.length === RECENT_GAMES - 1 && recent.every((game) => game.score < score)) return { kind: 'bestOfRecent' };
  if (bestOther - score <= NEAR_RECORD * bestOther) return { kind: 'short', by: bestOther - score };

  const { mean = 0, today = 0 } = goalsOf(sequenceOf(past.others, pace), saved.savedAt);
  if (today > 0 && score > today) return { kind: 'bestToday' };
  if (mean > 0 && score > mean) return { kind: 'aboveMean', by: score - mean };
  if (mean > score && (mean <= today || today <= score)) return { kind: 'short', by: mean - score, of: 'mean' };
  if (today > score && today < bestOther) return { kind: 'short', by: today - score, of: 'today' };
  return { kind: 'short', by: bestOther - score };
}

function accuraciesOf(games: readonly HistoryEntry[]): number[] {
  return games.flatMap(({ review }) => (review && review.pieces >= PIECES_FOR_ACCURACY ? review.accuracy : []));
}

/** What one game's accuracy is compared with: the mean of the last ten others, once there are three. */
export function meanAccuracyOf(games: readonly HistoryEntry[], gameId: string): number | undefined {
  const others = accuraciesOf(games.filter(({ id }) => id !== gameId));
  return others.length < GAMES_FOR_MEAN ? undefined : meanOf(others.slice(-RECENT_GAMES));
}

/** Something better to say than `fact`, once the game's review is in the history. */
export function accuracyFactOf(saved: SavedGame, history: History, fact: Fact): AccuracyFact | undefined {
  const [own] = accuraciesOf(history.games.filter(({ id }) => id === saved.id));
  const { others, earlier } = without(saved, history);
  const mean = meanAccuracyOf(history.games, saved.id);
  const isModest = fact.kind === 'short' || fact.kind === 'aboveMean';
  if (own === undefined || mean === undefined || !isModest) return undefined;
  if (accuraciesOf(others).every((accuracy) => own > accuracy)) return 'best';
  const review = history.games.find(({ id }) => id === saved.id)?.review;
  const habit = habitOf(earlier.flatMap((game) => game.review ?? []));
  if (fact.kind === 'short' && habit && review && beatsHabit(review, habit)) return habit.cause;
  const isBelowGoal = fact.kind === 'short' && !!fact.of;
  return isBelowGoal && own > mean ? 'aboveMean' : undefined;
}

/** Whether this game and the one before it were both played at "Original", and both cleared few lines. */
export function isSecondShortGame(saved: SavedGame, history: History): boolean {
  const isShort = ({ pace, lines }: { pace: Pace; lines: number }): boolean =>
    pace === 'original' && lines < SHORT_GAME_LINES;
  const previous = without(saved, history).earlier.at(-1);
  return !!previous && isShort(previous) && isShort(saved.game);
}
