// The input of `npm run grade`: one position a line, as JSON.
import * as v from 'valibot';
import { type Grade, gradePlacement } from '../src/analysis/grading.ts';
import { TYPICAL_TEMPO } from '../src/analysis/tempo.ts';
import { COLUMNS, EMPTY, fits, ROWS, rests } from '../src/engine/board.ts';
import { KINDS } from '../src/engine/piece.ts';

const Kind = v.picklist(KINDS);
const Integer = v.pipe(v.number(), v.integer());
const Row = v.pipe(
  v.string(),
  v.regex(
    new RegExp(`^[${EMPTY}#${KINDS.join('')}]{${COLUMNS}}$`),
    `A row has ${COLUMNS} cells, each "${EMPTY}" or "#"`,
  ),
);

const Line = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    board: v.pipe(v.array(Row), v.length(ROWS, `A board has ${ROWS} rows`)),
    piece: v.object({ kind: Kind, turns: v.picklist([0, 1, 2, 3]), column: Integer, row: Integer }),
    next: Kind,
  }),
  v.check(({ board, piece }) => fits(board, piece), 'The piece overlaps a block or a wall'),
  v.check(({ board, piece }) => rests(board, piece), 'The piece does not rest on anything'),
);

const SLOWEST_SPEED = { pace: 'calm', score: 0, lines: 0 } as const;

/** Grades a line's placement at the slowest speed, or says what is wrong with the line. */
export function gradeLine(line: string): Grade | { readonly fault: string } {
  const parsed = v.safeParse(Line, line, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    return { fault: [v.getDotPath(issue), issue.message].filter(Boolean).join(': ') };
  }
  const { board, piece, next } = parsed.output;
  return gradePlacement({ board, kind: piece.kind, next, progress: SLOWEST_SPEED, tempo: TYPICAL_TEMPO }, piece).grade;
}
