import { keyOfRound } from '../../src/replay/round-key.ts';
import { botGame } from './bot.ts';
import { placementsOfGame, rowOf } from './rounds.ts';

const SEASON = { seed: 11, pace: 'calm' };
const NAMES = 'Ana Bia Carla Davi Eduardo Fernanda Gabriel Helena Igor João'.split(' ');

/** A link from the fifth round, in which everyone has played every round, with a game of about 100 pieces. */
export function fifthRound(players, perform) {
  const saved = botGame({ ...keyOfRound(SEASON, 5), pieces: 90, perform });
  const scoresOf = (at) => [0, 1, 2, 3, 4].map((round) => 300 + ((at * 7919 + round * 3301) % 20_000));
  const rows = Array.from({ length: players }, (_, at) =>
    rowOf((at * 0x9e3779b9 + 5) >>> 0, NAMES[at % NAMES.length], scoresOf(at), { attempt: 1 + (at % 3) }),
  );
  rows[0].results[4].score = saved.game.score;
  return { saved, link: { ...SEASON, stage: 5, rows, placements: placementsOfGame(saved) } };
}
