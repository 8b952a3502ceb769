// Generators with few values, so that ties, equal nicknames and claims are common.
import fc from 'fast-check';
import { mergeSeasons } from '../../src/model/season/season.ts';
import { idOf, linkWith, Member } from './rounds.ts';

const anyId = fc.integer({ min: 1, max: 8 }).map(idOf);

const anyResult = fc.record(
  {
    round: fc.integer({ min: 1, max: 3 }),
    score: fc.nat(4),
    attempt: fc.integer({ min: 1, max: 3 }),
    aliases: fc.tuple(anyId),
  },
  { requiredKeys: ['round', 'score', 'attempt'], noNullPrototype: true },
);

const anyRow = fc.record({
  id: anyId,
  nickname: fc.constantFrom('', 'Ana', 'Bia'),
  revision: fc.nat(3),
  results: fc
    .uniqueArray(anyResult, { selector: ({ round }) => round, maxLength: 3 })
    .map((results) => results.sort((a, b) => a.round - b.round)),
});

const anyPlacements = fc.record({ score: fc.nat(2), pieces: fc.constant(20), code: fc.constantFrom('AA', 'BB') });

const anyLink = fc
  .tuple(fc.uniqueArray(anyRow, { selector: ({ id }) => id, minLength: 1, maxLength: 6 }), fc.option(anyPlacements))
  .map(([rows, placements]) => ({ ...linkWith(...rows), placements: placements ?? undefined }));

export const anyLinks = fc.array(anyLink, { minLength: 1, maxLength: 6 });

/** Always the same season, as one device might have stored it. */
export const anySeason = fc
  .tuple(anyLinks, fc.array(fc.nat(4), { maxLength: 2 }), fc.boolean(), fc.nat(3), fc.nat(3), fc.nat(3))
  .map(([links, scores, sends, switches, order, updatedAt]) => {
    const member = new Member(1, 'Ana').play(...scores).open(...links);
    if (sends) member.send();
    const [first, ...rest] = member.record.players;
    const players = [{ ...first, hidden: switches }, ...rest];
    const season = { ...member.record, players, removed: switches, isForGroup: sends, order, updatedAt };
    return mergeSeasons(season, season);
  });
