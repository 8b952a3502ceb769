import type { Placements } from '../../replay/coded-placements.ts';
import { MAX_LINK_ROWS, type RoundLink } from '../../replay/link-body.ts';
import { roundAt } from '../../replay/round-key.ts';
import { encodeLink } from '../../replay/round-link.ts';
import { type Result, type Row, resultIn } from '../../replay/row.ts';
import { othersIn } from './leaderboard.ts';
import type { Standing } from './standings.ts';
import type { SeasonView } from './view.ts';

/** The link that the player would send: their row, then the others by their points. */
export function linkFor(view: SeasonView, placements?: Placements, maxRows = MAX_LINK_ROWS): RoundLink {
  const { seed, pace, stage } = view.record;
  const others = othersIn(view.standings);
  const rowOf = ({ id, nickname, revision, results }: Row): Row => ({
    id,
    nickname,
    revision,
    results: results.map(({ round, score, attempt, aliases }) => ({ round, score, attempt, aliases })),
  });
  const isProof = placements && placements.score <= (resultIn(view.own, view.round)?.score ?? -1);
  return {
    seed,
    pace,
    stage,
    rows: [rowOf(view.own), ...others.slice(0, maxRows - 1).map(rowOf)],
    placements: isProof ? placements : undefined,
    isCut: others.length >= maxRows,
  };
}

/** The fullest link whose code has at most `maxLength` characters. The placements go first, and then rows. */
export function linkWithin(
  view: SeasonView,
  placements: Placements | undefined,
  maxLength: number,
): RoundLink | undefined {
  const shorter = Array.from({ length: MAX_LINK_ROWS }, (_, less) => linkFor(view, undefined, MAX_LINK_ROWS - less));
  return [linkFor(view, placements), ...shorter].find((link) => encodeLink(link).length <= maxLength);
}

/** The players with a score that a link lacks, although it had room for them and had reached that round. */
export function lackedBy({ rows, stage, isCut }: RoundLink, { standings }: SeasonView): Standing[] {
  return standings.filter((player) => {
    const rowsOf = ({ aliases = [] }: Result): Row[] =>
      rows.filter(({ id }) => id === player.id || aliases.includes(id));
    const isLacking = (result: Result): boolean =>
      rowsOf(result).every((row) => (resultIn(row, result.round)?.score ?? -1) < result.score);
    return player.results.some(
      (result) => result.round <= roundAt(stage) && (!isCut || rowsOf(result).length > 0) && isLacking(result),
    );
  });
}
