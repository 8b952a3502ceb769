import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { roundKeyOf } from '../../model/round.ts';
import type { SavedGame } from '../../model/saved-game.ts';
import { hasUnsentBest, ownRowOf } from '../../model/table.ts';
import type { Rounds } from '../../service/rounds.ts';
import { undoButton } from '../../ui/buttons.ts';
import type { Services } from '../../ui/contexts.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { sendLabel } from '../../ui/text.ts';

const CALM_OFFER = html`Jogar no ritmo Tranquilo <small>As peças caem mais devagar</small>`;

type Needs = Pick<Services, 'service' | 'preferences'> & { readonly navigation: Navigation; readonly rounds: Rounds };

type Choice = readonly [label: unknown, press: () => void];

/** Keyed, because a translator swaps the text node that Lit would write another label to. */
function button(style: string, choice: Choice | false | undefined): unknown {
  return choice ? keyed(choice[0], html`<button class=${style} @click=${choice[1]}>${choice[0]}</button>`) : nothing;
}

/** The main button comes first, so that no offer can push it out of view. */
export function choicesFor(
  { service, preferences, navigation, rounds }: Needs,
  saved: SavedGame,
  offersCalm: boolean,
): unknown {
  const { undoable } = service;
  const key = roundKeyOf(saved);
  const view = rounds.viewOfGame(saved);

  const playAgain: Choice = ['Jogar novamente', () => service.start()];
  const playSame: Choice | undefined = key && ['Jogar as mesmas peças', () => rounds.play(key)];
  const send: Choice | undefined = key && [sendLabel(view?.table ?? []), () => navigation.sendRound(key)];
  const playCalm = (): void => {
    preferences.change({ pace: 'calm' });
    service.start();
  };

  function ways(): (Choice | undefined)[] {
    if (!view) return [playAgain, send];
    const { round, table } = view;
    const own = ownRowOf(table);
    const hasWon = own?.place === 1 && !own.isTied && (table.length > 1 || own.score === saved.game.score);
    if (!hasWon) return [playSame, send, playAgain];
    return hasUnsentBest(round, table) ? [send, playSame, playAgain] : [playAgain, playSame, send];
  }

  const [main, ...others] = ways().filter((choice) => !!choice);
  return [
    button('primary', main),
    undoable ? undoButton(undoable, () => service.undoRestart()) : nothing,
    button('offer', offersCalm && preferences.value.pace !== 'calm' && [CALM_OFFER, playCalm]),
    others.map((choice) => button(others.length > 1 ? 'half' : '', choice)),
  ];
}
