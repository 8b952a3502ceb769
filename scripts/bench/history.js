// Years of play, as backups to import.
import { importTypeScript } from './games.js';

const { modelledGame, PLAYERS } = await importTypeScript('./tests/support/players.ts');
const { summarize } = await importTypeScript('./src/analysis/review.ts');
const { encode } = await importTypeScript('./src/replay/code.ts');

/** @typedef {{ games: number, rounds: number }} Size */

export const NEW_PLAYER = { games: 0, rounds: 0 };
export const TEN_YEARS = { games: 10_000, rounds: 1500 };

const DAY_MS = 86_400_000;
const GAMES_A_DAY = 3;
const NAMES = ['Ana', 'Bia', 'Caio', 'Dudu'];

/** @param {number} version @param {unknown} data */
const backupOf = (version, data) => JSON.stringify({ app: 'blocos-de-bolso', version, data });

/**
 * Each game has the replay and the review of one game by a modelled player: 75 pieces, with a habit to try.
 * @param {number} count
 */
function gamesBackup(count) {
  const { saved, replay } = modelledGame(PLAYERS.casual, 12);
  const { pace, lines, pieces, fourLineClears, time: duration } = saved.game;
  const code = encode(replay);
  const review = summarize(replay);
  const records = Array.from({ length: count }, (_, at) => {
    const endedAt = Date.now() - Math.round(((count - at) * DAY_MS) / GAMES_A_DAY);
    const [id, score] = [`${endedAt.toString(36).padStart(9, '0')}-${at}`, 500 + ((at * 7919) % 4000)];
    const entry = {
      id,
      order: endedAt,
      endedAt,
      pace,
      score,
      lines,
      pieces,
      fourLineClears,
      duration,
      seed: 1e6 + at,
      review,
    };
    return [
      { kind: 'finished-game', version: 1, data: entry },
      { kind: 'game-replay', version: 1, data: { id, code } },
    ];
  });
  return backupOf(2, records.flat());
}

/**
 * Rounds of five players, in format 1, which states them most briefly.
 * @param {number} count
 */
function roundsBackup(count) {
  const rounds = Array.from({ length: count }, (_, at) => ({
    seed: 100 + at,
    pace: 'original',
    updatedAt: Date.now() - 2 * at * DAY_MS,
    players: [
      ...NAMES.map((nickname, row) => ({
        id: `0000000${row}`,
        nickname,
        revision: 1,
        score: 900 * row + at,
        attempt: 1,
      })),
      { id: 'own', nickname: 'Eva', revision: 1, score: 1500, attempt: 2 },
    ],
    attempts: [700, 1500].map((score) => ({ id: `attempt-${at}-${score}`, score, over: true })),
  }));
  return backupOf(1, { rounds: { version: 1, data: rounds } });
}

/** @param {Size} size */
export function backupsOf({ games, rounds }) {
  return games > 0 ? [gamesBackup(games), roundsBackup(rounds)] : [];
}
