import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { SavedGame } from '../../model/saved-game.ts';
import { undoButton } from '../../ui/buttons.ts';
import type { Services } from '../../ui/contexts.ts';
import { type WayNeeds, waysOn } from '../rounds/ways.ts';
import { sendLabel } from '../rounds/words.ts';

const CALM_OFFER = html`Jogar no ritmo Tranquilo <small>As peças caem mais devagar</small>`;

type Needs = WayNeeds & Pick<Services, 'preferences'>;

type Choice = readonly [label: unknown, press: () => void];

/** Keyed, because a translator swaps the text node that Lit would write another label to. */
function button(style: string, choice: Choice | false | undefined): unknown {
  return choice ? keyed(choice[0], html`<button class=${style} @click=${choice[1]}>${choice[0]}</button>`) : nothing;
}

/** The main button comes first, so that no offer can push it out of view. */
export function choicesFor(needs: Needs, saved: SavedGame, offersCalm: boolean): unknown {
  const { service, preferences, navigation, rounds } = needs;
  const { log, game } = saved;
  const { undoable } = service;
  const key = log && { seed: log.seed, pace: game.pace };
  const view = rounds.roundOfGame(saved);

  const playAgain: Choice = ['Jogar novamente', () => service.start()];
  const send: Choice | undefined = key && [sendLabel(undefined), () => navigation.sendRound(key)];
  const playCalm = (): void => {
    preferences.change({ pace: 'calm' });
    service.start();
  };

  function ways(): (Choice | undefined)[] {
    if (!view) return [playAgain, send];
    return [
      ...waysOn(needs, view)
        .slice(0, 2)
        .map(({ label, press }): Choice => [label, press]),
      playAgain,
    ];
  }

  const [main, ...others] = ways().filter((choice) => !!choice);
  return [
    button('primary', main),
    undoable ? undoButton(undoable, () => service.undoRestart()) : nothing,
    button('offer', offersCalm && preferences.value.pace !== 'calm' && [CALM_OFFER, playCalm]),
    others.map((choice) => button(others.length > 1 ? 'half' : '', choice)),
  ];
}
