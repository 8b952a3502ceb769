// The line that a message opens with, in the sender's voice. It says only what their table shows.
import { type LeaderboardRow, leadersOf, medalOf, othersIn, ownRowOf } from '../../model/season/leaderboard.ts';
import { gainsOf } from '../../model/season/standings.ts';
import { isEndUnsent, type RoundView, roundOf, type SeasonView, unsentResults } from '../../model/season/view.ts';
import { type Result, resultIn } from '../../replay/row.ts';
import { formatNumber } from '../../ui/text.ts';
import { attemptText, gainText, leadText, listOfNames, type People, points, scoresOf } from './words.ts';

/** What the table does not know. */
export interface Occasion {
  /** The sender's personal record at this pace, if it has beaten an earlier game. */
  readonly record?: number | undefined;
  /** Whether it is the season that “Nova temporada” leads to. */
  readonly followsSeason?: boolean | undefined;
  /** Whose scores the last link lacked, when the sender is answering that. */
  readonly lacked?: People | undefined;
}

export function messageNews(season: SeasonView, occasion: Occasion): string {
  const unsent = unsentResults(season).at(-1);
  const round = roundOf(season, unsent?.round);
  const own = ownRowOf(round.leaderboard);
  if (season.isOver && (!unsent || isEndUnsent(season))) return `🏆 ${won(leadersOf(season.standings))} a temporada!`;
  if (own && season.round === 1 && season.players.length === 1) return challenge(own, occasion);
  if (!own || !unsent) return tableNews(round, occasion);
  const isFirst = !resultIn({ results: season.told }, round.number);
  if (round.isClosed)
    return `${isFirst ? 'Faltava eu' : 'Melhorei'} na rodada ${round.number}: fiz ${points(own.score)}!`;
  if (round.leaderboard.length === 1 && isFirst) return opening(round, own);
  return scoreNews(round, own, occasion);
}

/** "Venci", "Ana venceu", "Ana e eu vencemos". */
function won(winners: People): string {
  const others = othersIn(winners);
  if (others.length === winners.length) return leadText(others, true);
  return others.length === 0
    ? 'Venci'
    : `${listOfNames([...others, { name: 'eu', isOwn: false }], winners.length)} vencemos`;
}

function challenge({ score, attempt }: Result, { record, followsSeason }: Occasion): string {
  const when = attempt > 1 ? ` na ${attemptText(attempt)}` : '';
  return `${followsSeason ? 'Temporada nova! ' : ''}Fiz ${points(score)}${when}${score === record ? ', meu recorde!' : '.'}`;
}

function opening({ season, number }: RoundView, { score }: Result): string {
  const winners = leadersOf(roundOf(season, number - 1).leaderboard);
  if (winners.length === 0) return `Abri a rodada ${number} com ${points(score)}!`;
  return `${won(winners)} a rodada ${number - 1}! Já abri a ${number}ª, com ${points(score)}.`;
}

/** The sender has nothing new of their own. */
function tableNews({ leaderboard, number }: RoundView, { lacked = [] }: Occasion): string {
  if (lacked.length > 0) return `Tabela atualizada, agora com ${scoresOf(lacked, 'minha')}.`;
  const [leader, second] = leadersOf(leaderboard);
  if (!leader) return `Começou a rodada ${number}!`;
  if (second) return `Empate na liderança, com ${points(leader.score)}!`;
  return `${leader.isOwn ? 'Estou na frente' : `${leader.name} lidera`}, com ${points(leader.score)}. Quem alcança?`;
}

/** The best that can be said of a new score. The last player has something too. */
function scoreNews({ season, number, leaderboard }: RoundView, own: LeaderboardRow, { record }: Occasion): string {
  const { score } = own;
  const told = resultIn({ results: season.told }, number)?.score;
  const others = othersIn(leaderboard);
  const passed = others.filter((row) => row.score < score && row.score >= (told ?? 0));
  const tied = others.filter((row) => row.score === score);
  const gain = gainsOf(season.own).find(({ round }) => round === number);
  const previous = resultIn(season.own, number - 1)?.score;
  // Everyone who joins comes in above the last player, who should not read it in every message.
  const [next] = passed.filter(({ beaten }) => beaten > 0 || told !== undefined || own.place === 1);

  const isRecord = score === record;
  if (next && own.place === 1 && !own.isTied) {
    return `Passei ${next.name} e assumi a liderança, com ${isRecord ? 'recorde pessoal' : points(score)}!`;
  }
  if (isRecord) return `Recorde pessoal: ${points(score)}!`;
  if (tied.length > 0)
    return `Empatei com ${listOfNames(tied)}${own.place === 1 ? ' na liderança' : ''}: ${points(score)}!`;
  if (next) return `Passei ${next.name} e estou em ${own.place}º, com ${points(score)}!`;
  if (told !== undefined) return `Melhorei ${gainText({ round: number, from: told, to: score })} pontos!`;
  if (gain) return `Meu melhor da temporada: subi ${gainText(gain)} pontos!`;
  if (previous !== undefined && score > previous) {
    return `Fiz ${points(score)}, ${formatNumber(score - previous)} a mais que na rodada passada!`;
  }
  const above = others.findLast((row) => row.score > score);
  if (above && above.score - score <= score / 4) {
    return `Fiz ${points(score)}, só ${formatNumber(above.score - score)} atrás de ${above.name}!`;
  }
  if (medalOf(own) !== undefined) return `Estou em ${own.place}º, com ${points(score)}!`;
  if (number > 2 && season.own.results.length === number) {
    return `${number} rodadas, ${number} presenças! Desta vez fiz ${points(score)}.`;
  }
  return `Entrei na rodada${number > 1 ? ` ${number}` : ''}, com ${points(score)}!`;
}
