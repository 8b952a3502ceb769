import type { Mark, Target } from '../target.ts';
import type { Leaderboard, LeaderboardRow } from './leaderboard.ts';

/** Whose game the gap follows: the best one known, which is the leader's if this device has it. */
export function followedRow(leaderboard: Leaderboard): LeaderboardRow | undefined {
  const best = Math.max(...leaderboard.map(({ placements }) => placements?.score ?? -1));
  return leaderboard.find(({ placements }) => placements?.score === best);
}

/** What a game is played against, given the leaderboard as it would be without that game. */
export function targetIn(leaderboard: Leaderboard): Target | undefined {
  const followed = followedRow(leaderboard);
  const markOf = (row: LeaderboardRow): Mark => ({
    ...(!row.isOwn && { name: row.name }),
    score: row.score,
    ...(row === followed && { isFollowed: true }),
  });
  const marks = leaderboard
    .filter(({ isOwn, score }) => !isOwn || score > 0)
    // On a tie, the one to beat is the other player.
    .sort((a, b) => b.score - a.score || Number(a.isOwn) - Number(b.isOwn))
    .map(markOf);
  return marks[0] && { score: marks[0].score, marks };
}
