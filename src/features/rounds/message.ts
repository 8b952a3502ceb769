import { ROWS } from '../../engine/board.ts';
import { roundName } from '../../model/round-name.ts';
import { namesOf, ownRowOf, type Table, type TableRow } from '../../model/table.ts';
import { countOf, formatNumber } from '../../ui/text.ts';
import { attemptText } from './sentences.ts';

const MAX_LINES = 5;
const MEDALS = ['🥇', '🥈', '🥉'];
const STRIP_LENGTH = 8;
/** From a low stack to one at the top. */
const HEIGHT_EMOJI = ['🟩', '🟨', '🟧', '🟥'];

/**
 * The words that go before a round's link, which tell the story without a tap. `heights` is the stack's height after
 * each piece of the sender's best game, if that is known.
 */
export function messageOf(seed: number, table: Table, heights: readonly number[] = []): string {
  const title = `Blocos de Bolso · ${roundName(seed)}`;
  const own = ownRowOf(table);
  if (own && table.length === 1) {
    const when = own.attempt > 1 ? ` na ${attemptText(own.attempt)}` : '';
    const lines = [title, `Fiz ${countOf(own.score, 'ponto')}${when}.`, stripOf(heights)];
    return [...lines.filter(Boolean), 'Consegue fazer mais, com as mesmas peças?'].join('\n');
  }

  const isOwnBelow = !!own && table.indexOf(own) >= MAX_LINES;
  const shown = isOwnBelow ? [...table.slice(0, MAX_LINES - 1), own] : table.slice(0, MAX_LINES);
  const names = namesOf(table.filter(({ isOwn, nickname }) => nickname || !isOwn));
  const lines = shown.map((row) => lineOf(row, names.get(row.id) ?? 'Eu'));
  const count = table.length > shown.length ? [`Já somos ${table.length} na rodada.`] : [];
  return [title, ...lines, ...count, 'Jogue as mesmas peças:'].join('\n');
}

function lineOf({ place, score, attempt, isOwn }: TableRow, name: string): string {
  const when = attempt > 1 ? ` (${attemptText(attempt)})` : '';
  return `${MEDALS[place - 1] ?? `${place}º`} ${name} · ${formatNumber(score)}${when}${isOwn ? ' 👈' : ''}`;
}

/** One square for each eighth of the game, coloured by the stack's height at its end. */
function stripOf(heights: readonly number[]): string {
  if (heights.length === 0) return '';
  return Array.from({ length: STRIP_LENGTH }, (_, part) => {
    const height = heights[Math.ceil((heights.length * (part + 1)) / STRIP_LENGTH) - 1] ?? 0;
    return HEIGHT_EMOJI[Math.floor((height * HEIGHT_EMOJI.length) / (ROWS + 1))];
  }).join('');
}
