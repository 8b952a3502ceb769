import type { Screens } from '../../input/screen.ts';
import { canWait, type SavedGame } from '../../model/saved-game.ts';
import { ownRowOf } from '../../model/season/leaderboard.ts';
import { awaited, canClose, counts, hasUnsent, type RoundView, roundOf } from '../../model/season/view.ts';
import { nextSeasonKey, numberIn, type RoundKey, roundId, SEASON_ROUNDS } from '../../replay/round-key.ts';
import type { GameService } from '../../service/game-service.ts';
import type { Rounds } from '../../service/rounds.ts';
import type { Choice } from '../../ui/buttons.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { listOfNames, sendLabel } from './words.ts';

export interface WayNeeds {
  readonly rounds: Rounds;
  readonly service: GameService;
  readonly screens: Screens;
  readonly navigation: Navigation;
}

/**
 * The ways on from a round, the most useful first. A screen shows as many as it has room for. One that `isFinal`
 * shows the champion and no round, so it has no pieces to play again.
 */
export function waysOn(needs: WayNeeds, round: RoundView, isFinal = false): Choice[] {
  const { season } = round;
  const own = ownRowOf(round.leaderboard);
  const isUnsent = hasUnsent(season);
  const isUnannounced = season.record.sent.count === 0 && season.players.length === 1 && !!own;
  const [play, forward] = [!isFinal && playWay(needs, round), forwardWay(needs, round)];
  // Closing a round shuts out whoever has yet to play, so it is the main way only once nobody is awaited.
  const goesForward = round.isClosed
    ? !!own || season.isOver
    : isUnsent
      ? own?.place === 1
      : round.number > 1 && awaited(season).length === 0;
  const ways = [
    continueWay(needs, round),
    isUnsent && sendWay(needs, round),
    ...(goesForward ? [forward, play] : [play, forward]),
    !isUnsent && isUnannounced && sendWay(needs, round),
  ];
  return ways.filter((way) => !!way);
}

export function sendWay({ navigation }: Pick<WayNeeds, 'navigation'>, { season, key }: RoundView): Choice {
  return { label: sendLabel(season), press: () => navigation.sendRound(key) };
}

/** Tapping the link in the chat again is how many will come back to their attempt. */
export function unfinishedAttempt({ current, waiting }: GameService, key: RoundKey): SavedGame | undefined {
  const isInRound = ({ round }: SavedGame): boolean => !!round && roundId(round) === roundId(key);
  return [current, ...waiting].find((saved) => isInRound(saved) && canWait(saved));
}

/** A link may close the round of the game under way, which still counts. */
function continueWay(needs: WayNeeds, round: RoundView): Choice | undefined {
  const { current } = needs.service;
  const label = 'Continuar a tentativa';
  const attempt = unfinishedAttempt(needs.service, round.key);
  if (attempt) return { label, press: () => playOn(needs, attempt) };

  const number = current.round && canWait(current) && numberIn(round.season.record, current.round);
  if (!number || number > round.number || !counts(roundOf(round.season, number), current.id)) return undefined;
  return { label, hint: `Ainda vale na rodada ${number}`, press: () => playOn(needs, current) };
}

function playWay(needs: WayNeeds, round: RoundView): Choice {
  const press = (): void => play(needs, round.key);
  if (!counts(round)) return { label: 'Jogar as mesmas peças', hint: 'Sem valer pontos', press };
  if (ownRowOf(round.leaderboard)) return { label: 'Jogar as mesmas peças', press };
  const label = needs.rounds.hasPlayed ? 'Jogar esta rodada' : 'Aceitar o desafio';
  return { label, hint: round.isClosed ? 'Só a 1ª vez vale' : undefined, press };
}

function forwardWay(needs: WayNeeds, { season, isClosed }: RoundView): Choice | undefined {
  const { rounds, navigation } = needs;
  const { record } = season;
  if (season.isOver) {
    const next = rounds.season(nextSeasonKey(record));
    return next.isOver || next.own.results.length > 0
      ? { label: 'Ver a temporada seguinte', press: () => navigation.openRound(roundOf(next).key) }
      : { label: 'Nova temporada', press: () => play(needs, rounds.startSeason(next.record)) };
  }
  if (isClosed) return { label: `Jogar a rodada ${season.round}`, press: () => play(needs, roundOf(season).key) };
  if (!canClose(season)) return undefined;

  const late = awaited(season);
  const hint = late.length > 0 ? `Fecha esta sem ${listOfNames(late, 2)}` : 'Fecha esta rodada';
  if (season.round < SEASON_ROUNDS) {
    return { label: 'Próxima rodada', hint, press: () => play(needs, rounds.closeRound(season)) };
  }
  return { label: 'Encerrar temporada', hint, press: () => navigation.openRound(rounds.closeRound(season)) };
}

export function play({ rounds, screens }: Pick<WayNeeds, 'rounds' | 'screens'>, key: RoundKey): void {
  screens.closeAll();
  rounds.play(key);
}

function playOn({ screens, service }: WayNeeds, { id }: SavedGame): void {
  screens.closeAll();
  if (service.current.id !== id) service.switchTo(id);
  if (service.current.id === id) service.resume();
}
