// Numbers and names as the player reads them, in Brazilian Portuguese.
import type { Pace } from '../engine/rules.ts';
import type { Game } from '../engine/types.ts';
import type { Target } from '../model/target.ts';

export const PACE_NAMES: Readonly<Record<Pace, string>> = { original: 'Original', calm: 'Tranquilo' };

/** 1234 as "1.234". Whole numbers are grouped here, because the first use of `Intl` delays the first piece. */
export function formatNumber(value: number): string {
  return Number.isInteger(value) ? String(value).replace(/\B(?=(\d{3})+$)/g, '.') : value.toLocaleString('pt-BR');
}

/** "+340", "-1.200", "0". */
export function formatChange(value: number): string {
  return `${value > 0 ? '+' : ''}${formatNumber(value)}`;
}

/** "Ana, Bia e Caio". Making an `Intl.ListFormat` would take longer than rendering the screen that needs it. */
export function formatList(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} e ${items.at(-1)}` : items.join();
}

/** The noun as it goes with that number: "1 ponto", but "0 pontos". */
export function nounFor(value: number, noun: string): string {
  return Math.abs(value) === 1 ? noun : `${noun}s`;
}

/** "1 ponto", "1.234 pontos". */
export function countOf(value: number, noun: string): string {
  return `${formatNumber(value)} ${nounFor(value, noun)}`;
}

/** What to call the score to beat. It may be a nickname, so it belongs in a `<bdi>`. */
export function targetName({ marks, score }: Target, record = 0): string {
  return marks?.[0]?.name ?? (marks || score < record ? 'Você antes' : 'Recorde');
}

export function resultText({ score, lines }: Game): string {
  return `Pontuação: ${formatNumber(score)} · linhas: ${formatNumber(lines)}`;
}
