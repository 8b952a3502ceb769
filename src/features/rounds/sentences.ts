import type { Round, RoundAttempt } from '../../model/round.ts';
import { othersIn, ownRowOf, type Table, type TableRow } from '../../model/table.ts';
import { countOf, formatNumber } from '../../ui/text.ts';

// Every sentence here is about the table, and so about the player's best, never about their latest game. None gives
// anybody a gender.

export interface Sentences {
  readonly headline: string;
  readonly detail: string;
}

const LIST = new Intl.ListFormat('pt-BR');

function points(count: number): string {
  return countOf(count, 'ponto');
}

export function attemptText(attempt: number): string {
  return `${formatNumber(attempt)}ª tentativa`;
}

/** "Ana", "Ana e Bia", "Ana, Bia e mais 3". */
export function listOfNames(rows: readonly TableRow[]): string {
  const names = rows.map(({ name }) => name);
  return LIST.format(names.length > 3 ? [...names.slice(0, 2), `mais ${names.length - 2}`] : names);
}

function withVerb(rows: readonly TableRow[], one: string, many: string): string {
  return `${listOfNames(rows)} ${rows.length > 1 ? many : one}`;
}

/** Where the player stands. */
export function standingOf(table: Table): Sentences {
  const own = ownRowOf(table);
  const others = othersIn(table);
  if (!own) {
    return others.length > 1
      ? { headline: 'Consegue chegar ao topo?', detail: `${others.length} pessoas, as mesmas peças.` }
      : { headline: 'Consegue fazer mais?', detail: 'Mesmas peças, na mesma ordem.' };
  }
  if (others.length === 0) return { headline: 'Só você nesta rodada.', detail: 'Que tal desafiar alguém?' };

  const withScore = (score: number | undefined): string => listOfNames(others.filter((row) => row.score === score));
  const above = others.findLast(({ score }) => score > own.score);
  if (above) {
    const place = own.isTied ? `Você divide o ${own.place}º lugar.` : `Você está em ${own.place}º de ${table.length}.`;
    const gap = above.score - own.score;
    const missing = `${gap > 1 ? 'Faltam' : 'Falta'} ${points(gap)} para`;
    if (others.length === 1) return { headline: `${above.name} está na frente.`, detail: `${missing} empatar.` };
    return { headline: place, detail: `${missing} alcançar ${withScore(above.score)}.` };
  }
  if (own.isTied) {
    const headline = others.length > 1 ? 'Empate na liderança!' : 'Empate!';
    return { headline, detail: `Você tem os mesmos pontos que ${withScore(own.score)}.` };
  }
  const second = others[0]?.score ?? 0;
  return { headline: 'Você lidera!', detail: `${points(own.score - second)} à frente de ${withScore(second)}.` };
}

/** What the result says after `attempt`. With two players it is the verdict of a duel. */
export function verdictOf(round: Round, table: Table, attempt: Pick<RoundAttempt, 'id' | 'score'>): Sentences {
  const own = ownRowOf(table);
  const [rival, ...rest] = othersIn(table);
  if (!own || rest.length > 0) return standingOf(table);
  if (!rival) return soloVerdict(round, own, attempt);

  const lead = own.score - rival.score;
  const isBest = attempt.score === own.score;
  const detail = isBest ? '' : `Vale a sua ${attemptText(own.attempt)}.`;
  if (lead === 0) return { headline: 'Empate!', detail: detail || 'Mesmas peças, mesmos pontos.' };
  if (lead < 0) return { headline: `${rival.name} venceu por ${points(-lead)}.`, detail };
  return { headline: `Você ${isBest ? 'venceu' : 'ainda vence'} ${rival.name} por ${points(lead)}!`, detail };
}

function soloVerdict({ attempts }: Round, own: TableRow, { id, score }: Pick<RoundAttempt, 'id' | 'score'>): Sentences {
  if (score < own.score) {
    return {
      headline: `Vale a sua ${attemptText(own.attempt)}.`,
      detail: `Esta ficou ${points(own.score - score)} abaixo.`,
    };
  }
  const before = Math.max(...attempts.filter((other) => other.id !== id).map((other) => other.score));
  if (before < 0) return standingOf([own]);
  if (before === score) return { headline: 'Empate!', detail: 'Mesmas peças, mesmos pontos.' };
  return { headline: 'Você se superou!', detail: `${points(score - before)} acima do seu melhor com estas peças.` };
}

/** The rows that a link added or raised. */
export function changedRows(before: Table, after: Table): TableRow[] {
  // A row from a format 1 link may have given way to the same result under a new id.
  const isSame = (a: TableRow, b: TableRow): boolean =>
    a.score === b.score && (a.id === b.id || (a.revision === 0 && !a.isOwn && a.nickname === b.nickname));
  return othersIn(after).filter((row) => !before.some((old) => isSame(old, row)));
}

/** The most important thing that a link changed, for someone who has played. Nothing if it changed no score. */
export function newsOf(before: Table, after: Table): string | undefined {
  const own = ownRowOf(after)?.score ?? 0;
  const changed = changedRows(before, after);
  const scoreBefore = (row: TableRow): number => before.find(({ id }) => id === row.id)?.score ?? -1;

  const passed = changed.filter((row) => row.score > own && scoreBefore(row) <= own);
  if (passed.length > 0) return `${withVerb(passed, 'passou', 'passaram')} você`;
  const tied = changed.filter((row) => row.score === own);
  if (tied.length > 0) return `${withVerb(tied, 'empatou', 'empataram')} com você`;
  const joined = changed.filter((row) => scoreBefore(row) < 0);
  if (joined.length > 0) return `${withVerb(joined, 'entrou', 'entraram')} na rodada`;
  return changed.length > 0 ? `${withVerb(changed, 'melhorou', 'melhoraram')} a pontuação` : undefined;
}

/** One line for the list of rounds. A duel has an outcome once an attempt has ended, or has passed the other score. */
export function summaryOf({ attempts }: Round, table: Table): string {
  const own = ownRowOf(table);
  const [rival, ...rest] = othersIn(table);
  if (!rival) return own ? `Só você, com ${points(own.score)}` : 'Você ainda não jogou';
  if (!own) return `Você ainda não jogou · ${rival.name} fez ${formatNumber(rival.score)}`;

  const lead = own.score - rival.score;
  if (rest.length > 0) {
    const leaders = table.filter(({ place }) => place === 1);
    const top = lead < 0 ? withVerb(leaders, 'lidera', 'lideram') : lead > 0 ? 'Você lidera' : 'Empate na liderança';
    return `${top} · ${table.length} na rodada`;
  }
  if (lead > 0) return `Você venceu ${rival.name} por ${points(lead)}`;
  if (attempts.length > 0 && !attempts.some(({ over }) => over)) return `Em aberto, contra ${rival.name}`;
  return lead < 0 ? `${rival.name} venceu por ${points(-lead)}` : `Empate com ${rival.name}`;
}
