import type { SavedGame } from '../../model/saved-game.ts';
import type { RoundView } from '../../model/season/view.ts';
import type { Choice } from '../../ui/buttons.ts';
import { type WayNeeds, waysOn } from '../rounds/ways.ts';
import { sendLabel } from '../rounds/words.ts';

/** What a result offers: three things at most, the main one first. The round's own screen has every way on. */
export function choicesFor(needs: WayNeeds, { log, game }: SavedGame, round: RoundView | undefined): Choice[] {
  const { service, navigation } = needs;
  const playAgain = { label: 'Jogar novamente', press: () => service.start() };
  if (round) return [...waysOn(needs, round).slice(0, 2), { ...playAgain, hint: 'Com peças novas' }];
  if (!log) return [playAgain];
  return [
    playAgain,
    { label: sendLabel(undefined), press: () => navigation.sendRound({ seed: log.seed, pace: game.pace }) },
  ];
}
