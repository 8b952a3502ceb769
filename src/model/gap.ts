import type { Scores, Target } from './target.ts';

/** Past its last piece, a game stays at its final score. */
function scoreAfter(scores: Scores, pieces: number): number {
  return scores[Math.min(pieces, scores.length) - 1] ?? 0;
}

/** The player's score as the last piece locked, minus the target's after as many pieces, if that is known. */
export function gapOf({ score, pieces }: { score: number; pieces: number }, target: Target): number | undefined {
  if (!target.scores) return undefined;
  // A record set in a game that was restarted may hold drop points of a piece that never locked.
  const isPastRecord = !target.marks && pieces > target.scores.length;
  return score - (isPastRecord ? target.score : scoreAfter(target.scores, pieces));
}
