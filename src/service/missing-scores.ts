import type { Pace } from '../engine/rules.ts';
import type { Scores } from '../model/rival.ts';
import { decode } from '../replay/code.ts';
import { MAX_PIECES } from '../replay/log.ts';
import { type Lock, locksOfLog, locksOfReplay } from '../replay/placements.ts';
import { historyIn, REPLAY } from '../storage/history.ts';
import { FINISHED } from '../storage/match.ts';
import { RECORDS } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import type { GameService } from './game-service.ts';
import { noteRecord } from './rivals.ts';
import { inIdleTime, type Work } from './slices.ts';

/**
 * The first release kept no lists of scores, and nor do its backups. This works out those that the game in hand lacks,
 * its own from its log and its rival's from the record's replay.
 */
export async function findMissingScores(service: GameService, store: Store): Promise<void> {
  const { match } = service;
  const { id, game, recordToBeat } = match;

  if (!match.scores && game.pieces <= MAX_PIECES) {
    const scores = await inIdleTime(scoresOf(locksOfLog(match), game.pieces));
    const isCurrent = service.match.id === id && service.match.game.pieces === scores.length;
    if (isCurrent) service.amend({ scores });
  }

  const score = match.rival?.score ?? recordToBeat;
  if (match.rival?.scores || score === 0) return;
  const found = await inIdleTime(scoresOf(locksOfGame(store, game.pace, score), MAX_PIECES));
  const scores = found.at(-1) === score ? found : undefined;
  if (scores && store.read(RECORDS)?.[game.pace] === score) noteRecord(store, game.pace, { score, scores });
  const isCurrent = service.match.id === id && service.match.recordToBeat === recordToBeat;
  if (isCurrent && (scores || !match.rival)) service.amend({ rival: { score, scores } });
}

function* scoresOf(locks: Iterable<Lock>, most: number): Work<Scores> {
  const scores: number[] = [];
  for (const { after } of locks) {
    if (scores.length === most) break;
    yield scores.push(after.score);
  }
  return scores;
}

/** Of a finished game with that score, whether or not the history has taken it in yet. */
function locksOfGame(store: Store, pace: Pace, score: number): Iterable<Lock> {
  const isIt = (game?: { pace: Pace; score: number }): boolean => game?.pace === pace && game.score === score;
  const waiting = store.ids(FINISHED).map((id) => store.read(FINISHED, id));
  const match = waiting.find((finished) => isIt(finished?.game));
  if (match) return locksOfLog(match);
  const codes = historyIn(store).games.flatMap((game) => (isIt(game) && store.read(REPLAY, game.id)) || []);
  const replay = decode(codes[0] ?? '');
  return typeof replay === 'string' ? [] : locksOfReplay(replay);
}
