// Every sentence here is about the table, and so about the player's best, never about their latest game. In an open
// round someone leads: only a closed one is won.
import { type LeaderboardRow, leadersOf, medalOf, othersIn, ownRowOf } from '../../model/season/leaderboard.ts';
import { gainsOf, honoursOf } from '../../model/season/standings.ts';
import { counts, type RoundView, roundOf, type SeasonView, showsSeason } from '../../model/season/view.ts';
import { resultIn } from '../../replay/row.ts';
import { formatNumber } from '../../ui/text.ts';
import {
  attemptText,
  capitalised,
  gainText,
  leadText,
  listOfNames,
  points,
  roundCount,
  type Sentences,
} from './words.ts';

/** The game that a result is about. */
interface Played {
  readonly id: string;
  readonly score: number;
}

/** Where the player stands in a round. */
export function standingOf(round: RoundView): Sentences {
  const { leaderboard } = round;
  const own = ownRowOf(leaderboard);
  const others = othersIn(leaderboard);
  if (round.isClosed) return outcomeOf(round);
  if (!own) return invitationTo(others.length);
  if (others.length === 0) {
    const hidden = round.season.hidden.filter((player) => resultIn(player, round.number));
    if (hidden.length > 0)
      return { headline: 'Só você está na tabela.', detail: `Você ocultou ${listOfNames(hidden)}.` };
    const isKnown = round.season.record.sent.count > 0 || showsSeason(round.season);
    return {
      headline: 'Só você jogou até agora.',
      detail: isKnown ? 'Quem vai responder?' : 'Que tal desafiar alguém?',
    };
  }

  const withScore = (score: number | undefined): string => listOfNames(others.filter((row) => row.score === score));
  const above = others.findLast(({ score }) => score > own.score);
  if (above) {
    const gap = `${above.score - own.score > 1 ? 'Faltam' : 'Falta'} ${points(above.score - own.score)}`;
    if (others.length === 1) return { headline: `${above.name} lidera.`, detail: `${gap} para empatar.` };
    const place = own.isTied ? `divide o ${own.place}º lugar` : `está em ${own.place}º de ${leaderboard.length}`;
    return { headline: `Você ${place}.`, detail: `${gap} para alcançar ${withScore(above.score)}.` };
  }
  if (own.isTied) {
    const headline = others.length > 1 ? 'Empate na liderança!' : 'Empate!';
    return { headline, detail: `Você tem os mesmos pontos que ${withScore(own.score)}.` };
  }
  const second = others[0]?.score ?? 0;
  return { headline: 'Você lidera!', detail: `${points(own.score - second)} à frente de ${withScore(second)}.` };
}

function invitationTo(players: number): Sentences {
  if (players > 1) return { headline: 'Consegue chegar ao topo?', detail: `${players} pessoas, as mesmas peças.` };
  if (players === 1) return { headline: 'Consegue fazer mais?', detail: 'Mesmas peças, na mesma ordem.' };
  return { headline: 'Ainda sem pontuação.', detail: 'Jogue e abra a rodada!' };
}

function outcomeOf(round: RoundView): Sentences {
  const { leaderboard } = round;
  const own = ownRowOf(leaderboard);
  const headline = `${winnersText(round) ?? 'Esta rodada fechou'}${own?.place === 1 ? '!' : '.'}`;
  if (own) return { headline, detail: own.place > 1 ? `Você ficou em ${own.place}º de ${leaderboard.length}.` : '' };
  return { headline, detail: counts(round) ? 'Você ainda pode jogar: vale só a 1ª tentativa.' : '' };
}

/** "Ana venceu a rodada 2". Nothing if no score is known. */
export function winnersText({ leaderboard, number }: RoundView): string | undefined {
  const winners = leadersOf(leaderboard);
  return winners[0] && `${leadText(winners, true)} a rodada ${number}`;
}

/** Who leads the season, or has won it. */
export function seasonStandingOf(season: SeasonView): Sentences {
  const { standings, isOver } = season;
  const leaders = leadersOf(standings);
  const own = ownRowOf(standings);
  const place = own && own.place > 1 && `${own.place}º de ${standings.length}, com ${points(own.points)}`;
  const pride = isOver && own && medalOf(own) === undefined && prideOf(season);
  const detail = pride || (place ? `Você ${isOver ? 'ficou' : 'está'} em ${place}.` : '');
  if (leaders.length === 0) return { headline: isOver ? 'Temporada encerrada' : 'Ainda sem pontuação', detail };
  return { headline: `${leadText(leaders, isOver)} a temporada`, detail };
}

/** Something true to be proud of, for a player with no medal. */
function prideOf({ standings, round }: SeasonView): string | undefined {
  const { mostImproved, playedEveryRound, ownGain } = honoursOf(standings, round);
  const best = ownRowOf(mostImproved)?.biggestGain;
  if (best) return `A revelação foi você: subiu ${gainText(best)}!`;
  if (ownRowOf(playedEveryRound)) return 'Você jogou todas as rodadas!';
  return ownGain && `Você subiu ${gainText(ownGain)} pontos!`;
}

/** What the result says after a game of the round. */
export function verdictOf(round: RoundView, game: Played): Sentences {
  const own = ownRowOf(round.leaderboard);
  const [rival, ...rest] = othersIn(round.leaderboard);
  if (!own) return standingOf(round);
  const best = bestText(own);
  if (!counts(round, game.id)) return { headline: 'Esta rodada já fechou.', detail: best };

  const isBest = game.score === own.score;
  const gain = gainsOf(round.season.own).find((other) => other.round === round.number);
  if (gain && isBest && !round.isClosed && (own.place > 1 || !rival)) {
    return {
      headline: 'Seu melhor da temporada!',
      detail: `${points(gain.to - gain.from)} acima das rodadas anteriores.`,
    };
  }
  if (round.isClosed || rest.length > 0) return standingOf(round);
  if (!rival) return soloVerdict(round, own, game);

  const lead = own.score - rival.score;
  const detail = isBest ? '' : best;
  if (lead === 0) return { headline: 'Empate!', detail: detail || 'Mesmas peças, mesmos pontos.' };
  if (lead < 0) return { headline: `${rival.name} lidera por ${points(-lead)}.`, detail };
  return { headline: `Você ${isBest ? '' : 'ainda '}lidera por ${points(lead)}!`, detail };
}

function bestText({ attempt, score }: LeaderboardRow): string {
  return attempt > 0 ? `Vale a sua ${attemptText(attempt)}.` : `Vale o seu melhor: ${points(score)}.`;
}

function soloVerdict(round: RoundView, own: LeaderboardRow, { id, score }: Played): Sentences {
  if (score < own.score) {
    const detail = `Esta ficou ${points(own.score - score)} abaixo.`;
    return { headline: bestText(own), detail };
  }
  const before = Math.max(...round.attempts.filter((other) => other.id !== id).map((other) => other.score));
  if (before < 0) return standingOf(round);
  if (before === score) return { headline: 'Você igualou o seu melhor!', detail: 'Mesmas peças, mesmos pontos.' };
  return { headline: 'Você se superou!', detail: `${points(score - before)} acima do seu melhor com estas peças.` };
}

/** One line for the list of seasons. */
export function summaryOf(season: SeasonView): string {
  if (season.isOver) return seasonStandingOf(season).headline;
  if (showsSeason(season)) return `${capitalised(roundCount(season.round))} · ${seasonStandingOf(season).headline}`;

  const { leaderboard } = roundOf(season);
  const own = ownRowOf(leaderboard);
  const [rival, ...rest] = othersIn(leaderboard);
  if (!rival) return own ? `Só você, com ${points(own.score)}` : 'Você ainda não jogou';
  if (!own) return `Você ainda não jogou · ${rival.name} fez ${formatNumber(rival.score)}`;
  if (rest.length > 0) return `${leadText(leadersOf(leaderboard), false)} · ${leaderboard.length} na rodada`;

  const lead = own.score - rival.score;
  if (lead === 0) return `Empate com ${rival.name}`;
  return lead > 0 ? `Você está ${points(lead)} à frente de ${rival.name}` : `${rival.name} lidera por ${points(-lead)}`;
}
