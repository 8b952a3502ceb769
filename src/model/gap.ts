import type { Mark, Scores, Target } from './target.ts';

/** Past its last piece, a game stays at its final score. */
function scoreAfter(scores: Scores, pieces: number): number {
  return scores[Math.min(pieces, scores.length) - 1] ?? 0;
}

/** How much of the rail a player's initial takes. */
const LABEL_HEIGHT = 0.08;

export interface RailMark extends Mark {
  readonly place: number;
  /** The next player to pass gets their initial, and so do those above who have room for one. */
  readonly isLabelled: boolean;
}

function railMarks({ marks = [] }: Target, score: number, top: number): RailMark[] {
  let freeFrom = 0;
  return marks
    .slice(1)
    .reverse()
    .map((mark) => {
      const place = mark.score / top;
      const isLabelled = !!mark.name && mark.score >= score && place >= freeFrom;
      if (isLabelled) freeFrom = place + LABEL_HEIGHT;
      return { ...mark, place, isLabelled };
    });
}

/** Places on the rail, from 0 at its foot to 1 at its top. */
export interface Rail {
  readonly player: number;
  /** Where the rival was after as many pieces, if that is known. */
  readonly rival: number | undefined;
  readonly goal: number;
  /** The round's scores below the goal, lowest first. */
  readonly marks: readonly RailMark[];
  /** The player's score minus the rival's, after as many pieces. */
  readonly gap: number | undefined;
}

/**
 * `score` is the player's as the last piece locked. The top of the rail is the goal or, once they have
 * passed it, the player.
 */
export function railOf({ score, pieces }: { score: number; pieces: number }, rival: Target): Rail {
  const top = Math.max(1, score, rival.score);
  // A record set in a game that was restarted may hold drop points of a piece that never locked.
  const isPastRecord = !rival.marks && pieces > (rival.scores?.length ?? 0);
  const rivalScore = rival.scores && (isPastRecord ? rival.score : scoreAfter(rival.scores, pieces));
  return {
    player: score / top,
    rival: rivalScore === undefined ? undefined : rivalScore / top,
    goal: rival.score / top,
    marks: railMarks(rival, score, top),
    gap: rivalScore === undefined ? undefined : score - rivalScore,
  };
}
