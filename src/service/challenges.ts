import type { Attempt } from '../model/attempts.ts';
import {
  attemptNumberIn,
  attemptsWith,
  mergedSent,
  type Standing,
  standingOf,
  withOpened,
} from '../model/challenges.ts';
import type { Deal } from '../model/match.ts';
import { type Challenge, encodeChallenge, type Run } from '../replay/challenge-code.ts';
import { dealOf } from '../replay/code.ts';
import { CHECKSUM_LENGTH } from '../replay/frame.ts';
import { CHALLENGES, SENT } from '../storage/challenges.ts';
import { historyIn, REPLAY } from '../storage/history.ts';
import { FINISHED } from '../storage/match.ts';
import { ATTEMPTS } from '../storage/rivals.ts';
import type { Store } from '../storage/store.ts';
import { addAttempts } from './attempts.ts';

type Pieces = Pick<Run, 'seed' | 'pace'>;

/** What starts a game against a challenge. */
export function dealAgainst({ seed, pace, score, scores, nickname, attempt }: Challenge, isOwn: boolean): Deal {
  return { seed, pace, rival: { score, scores, challenger: { seed, nickname, attempt, isOwn } } };
}

/** Lists a challenge that has just been opened, and says what it means to this player. */
export function noteOpened(store: Store, challenge: Challenge): Standing & { readonly isOwn: boolean } {
  const { seed, pace, score, nickname, attempt } = challenge;
  const code = encodeChallenge(challenge);
  const isOwn = !!store.read(SENT)?.includes(code.slice(-CHECKSUM_LENGTH));
  const opened = { code, openedAt: Date.now(), seed, pace, score, nickname, attempt, isOwn };
  store.write(CHALLENGES, withOpened(store.read(CHALLENGES) ?? [], opened));
  return { ...standingOf(gatherAttempts(store, challenge), challenge), isOwn };
}

/** Remembers a code as this player's, so that opening it here says so. */
export function noteSent(store: Store, code: string): void {
  store.write(SENT, mergedSent(store.read(SENT) ?? [], [code.slice(-CHECKSUM_LENGTH)]));
}

/** Which attempt with its pieces one of the player's own games was, counting from 1. */
export function attemptNumber(store: Store, pieces: Pieces, gameId: string): number {
  return attemptNumberIn(gatherAttempts(store, pieces), gameId);
}

/**
 * The games played here with those pieces. A game with fresh pieces is not noted as it is played, since few are ever
 * sent; it is found now, by its replay, and noted for when that has gone.
 */
export function gatherAttempts(store: Store, pieces: Pieces): Attempt[] {
  const finished = store.ids(FINISHED).flatMap((id) => {
    const { game, log } = store.read(FINISHED, id) ?? {};
    return game && log ? { id, seed: log.seed, pace: game.pace, score: game.score, over: true } : [];
  });
  const replays = new Set(store.ids(REPLAY));
  const archived = historyIn(store).games.flatMap(({ id, score }) => {
    const deal = replays.has(id) && dealOf(store.read(REPLAY, id) ?? '');
    return deal ? { id, ...deal, score, over: true } : [];
  });
  const found = attemptsWith([...archived, ...finished], pieces);
  if (found.length > 0) addAttempts(store, found);
  return attemptsWith(store.read(ATTEMPTS) ?? [], pieces);
}
