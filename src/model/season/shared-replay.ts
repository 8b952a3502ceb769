import type { Placements } from '../../replay/coded-placements.ts';
import { anonymousRow, resultIn } from '../../replay/row.ts';
import { type Season, withPlayers } from './season.ts';
import type { RoundView } from './view.ts';

/**
 * The season with a friend's replay of that round. It is the game of whoever has its score, or else, in a lone round, a
 * guest. Undefined if it adds nothing.
 */
export function withReplay({ season, number }: RoundView, game: Placements, isFinished: boolean): Season | undefined {
  const { record, ownIds } = season;
  const placements = isFinished ? game : undefined;
  const others = record.players.filter(({ id }) => !ownIds.includes(id));
  if (game.pieces === 0 || others.some((row) => resultIn(row, number)?.placements?.code === game.code))
    return undefined;

  const known = others.find((row) => resultIn(row, number)?.score === game.score);
  const row = known ?? (record.stage === 1 ? anonymousRow(game) : undefined);
  const result = row && resultIn(row, number);
  return result && withPlayers(record, [{ ...row, results: [{ ...result, placements, isFirsthand: !known }] }]);
}
