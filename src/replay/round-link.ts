import { playPlacements } from './coded-placements.ts';
import { CHECKSUM_LENGTH, type CodeFault, type Frame, type Framing, frame, framesIn } from './frame.ts';
import { type RoundLink, readBody, writeBody } from './link-body.ts';
import { MAX_PIECES } from './log.ts';
import { keyOfRound, roundAt } from './round-key.ts';
import { resultIn } from './row.ts';

export interface ReceivedLink extends RoundLink {
  /** What follows the `#`. */
  readonly code: string;
  /** Format 1 only: it has no player's id, so a sender knows their own link by this. */
  readonly checksum?: string | undefined;
}

export const MAX_LINKS_IN_TEXT = 1000;

const FRAMING: Framing = { name: 'desafio', version: 3, maxBodyLength: 3 * MAX_PIECES };

export function encodeLink(link: RoundLink): string {
  return frame(FRAMING, writeBody(link));
}

/** Every link in a text, or why it is refused. Each game is played to check it. Yields at each piece. */
export function* decodeLinks(text: string): Generator<void, (ReceivedLink | CodeFault)[] | 'tooMany'> {
  const frames: (Frame | CodeFault)[] = [];
  for (const found of framesIn(FRAMING, text)) {
    if (frames.push(found) > MAX_LINKS_IN_TEXT) return 'tooMany';
    yield;
  }
  const links: (ReceivedLink | CodeFault)[] = [];
  for (const found of frames) {
    const link = typeof found === 'string' ? found : parse(found);
    links.push(typeof link === 'string' ? link : yield* verify(link));
  }
  return links;
}

/** A format 1 code that was checked when it was stored, with the score that it gave then. */
export function decodeStoredLink(code: string, score: number): ReceivedLink | undefined {
  const [found] = framesIn(FRAMING, code);
  const link = typeof found === 'object' ? parse(found, score) : undefined;
  return typeof link === 'object' ? link : undefined;
}

function parse({ version, body, code }: Frame, score?: number): ReceivedLink | CodeFault {
  const link = readBody(version, body, score);
  if (typeof link === 'string') return link;
  return { ...link, code, checksum: version === 1 ? code.slice(-CHECKSUM_LENGTH) : undefined };
}

/** Plays the link's game, which proves it and gives its score. */
function* verify(link: ReceivedLink): Generator<void, ReceivedLink | CodeFault> {
  if (!link.placements) return link;
  const [sender] = link.rows;
  const result = resultIn(sender, roundAt(link.stage));
  const games = result && (yield* playPlacements(keyOfRound(link, result.round), link.placements));
  const score = games?.at(-1)?.score;
  if (!result || score === undefined) return 'altered';
  const placements = { ...link.placements, score };
  // A format 1 link states no score.
  if (link.checksum) return { ...link, placements, rows: [{ ...sender, results: [{ ...result, score }] }] };
  return score <= result.score ? { ...link, placements } : 'altered';
}
