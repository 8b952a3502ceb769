import { entryOf, historyOf } from '../../src/model/history.ts';
import { entriesIn } from '../../src/replay/log.ts';
import { locksOfReplay } from '../../src/replay/placements.ts';
import { botGame } from './bot.ts';
import { gameWith, savedGameOf } from './games.ts';

/** A recorded match, with its score after each piece. */
export function withScores(saved) {
  const { game, log } = saved;
  const locks = [...locksOfReplay({ seed: log.seed, pace: game.pace, entries: entriesIn(log) })];
  return { ...saved, scores: locks.slice(0, game.pieces).map(({ after }) => after.score) };
}

export function scoredGame(options, rest = {}) {
  return { ...withScores(botGame(options)), ...rest };
}

/** That match as a rival: the record or, with a nickname, the leader of a round. */
export function rivalFrom({ game, scores }, nickname = undefined) {
  const marks = nickname === undefined ? undefined : [{ name: nickname, score: game.score }];
  return { score: game.score, scores, marks };
}

/** A history of games of 90 seconds, each changed as given. */
export function playedHistory(games) {
  const saved = games.map((game, index) =>
    savedGameOf(gameWith({ over: true, time: 90_000, ...game }), { id: `past-${index}` }),
  );
  return historyOf(saved.map(entryOf), []);
}

/** Such a history as the one key that earlier releases stored, which is the shortest way to plant it. */
export function storedHistory(games) {
  const history = playedHistory(games);
  return { origin: 'here', totals: { here: history.totals }, games: history.games };
}

export function withGame({ games }, saved) {
  return historyOf([...games, entryOf(saved, games.length)], []);
}
