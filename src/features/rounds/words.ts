// The pieces that the sentences about rounds are made of. None gives anybody a gender.
import { roundName } from '../../model/round-name.ts';
import { othersIn } from '../../model/season/leaderboard.ts';
import type { Named } from '../../model/season/names.ts';
import type { Gain } from '../../model/season/standings.ts';
import { type RoundView, type SeasonView, showsSeason } from '../../model/season/view.ts';
import { SEASON_ROUNDS } from '../../replay/round-key.ts';
import { countOf, formatList, formatNumber } from '../../ui/text.ts';

export interface Sentences {
  readonly headline: string;
  readonly detail: string;
}

export type People = readonly Pick<Named, 'name' | 'isOwn'>[];

export function points(count: number): string {
  return countOf(count, 'ponto');
}

export function attemptText(attempt: number): string {
  return `${formatNumber(attempt)}ª tentativa`;
}

export function gainText({ from, to }: Gain): string {
  return `de ${formatNumber(from)} para ${formatNumber(to)}`;
}

/** "Ana", "Você e Bia", "Ana, Bia e mais 3". The player comes first, where "Você" has its capital. */
export function listOfNames(people: People, most = 3): string {
  const names = [...people].sort((a, b) => Number(b.isOwn) - Number(a.isOwn)).map(({ name }) => name);
  return formatList(names.length > most ? [...names.slice(0, most - 1), `mais ${names.length - most + 1}`] : names);
}

export function withVerb(people: People, one: string, many: string): string {
  return `${listOfNames(people)} ${people.length > 1 ? many : one}`;
}

/** "Ana lidera" while it is open, and then "Ana venceu". */
export function leadText(leaders: People, isDecided: boolean): string {
  return isDecided ? withVerb(leaders, 'venceu', 'venceram') : withVerb(leaders, 'lidera', 'lideram');
}

/** "a sua pontuação", "a pontuação de Ana e Bia", "a minha pontuação e a de Ana". */
export function scoresOf(people: People, own: 'sua' | 'minha'): string {
  const others = othersIn(people);
  if (others.length === 0) return `a ${own} pontuação`;
  return `a ${others.length < people.length ? `${own} pontuação e a` : 'pontuação'} de ${listOfNames(others)}`;
}

/** "rodada 2 de 5". */
export function roundCount(number: number): string {
  return `rodada ${number} de ${SEASON_ROUNDS}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Rodada Capivara Cósmica" and, once there is a season, "Capivara Cósmica · rodada 2 de 5". */
export function roundTitle({ season, key, number }: RoundView): string {
  const name = roundName(key.seed);
  return showsSeason(season) ? `${name} · ${roundCount(number)}` : `Rodada ${name}`;
}

/** The button that sends a season. */
export function sendLabel(season: SeasonView | undefined): string {
  if (season?.isOver) return 'Mandar a classificação';
  return season && (season.players.length > 1 || showsSeason(season)) ? 'Mandar meu resultado' : 'Desafiar alguém';
}
