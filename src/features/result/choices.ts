import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Match } from '../../model/match.ts';
import { undoButton, waitingButton } from '../../ui/buttons.ts';
import type { Services } from '../../ui/contexts.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { withTimeline } from '../../ui/own-replay.ts';

const CALM_OFFER = html`Jogar no ritmo Tranquilo <small>As peças caem mais devagar</small>`;

/** Beside "Jogar novamente", the name alone does not say which keeps the pieces. */
const RETRY = html`Tentar de novo<small class="same-pieces" aria-hidden="true"></small>`;

type Needs = Pick<Services, 'service' | 'preferences'> & { readonly navigation: Navigation };

type Choice = readonly [label: unknown, press: () => void];

/** Keyed, because a translator swaps the text node that Lit would write another label to. */
function button(style: string, choice: Choice | false | undefined): unknown {
  return choice ? keyed(choice[0], html`<button class=${style} @click=${choice[1]}>${choice[0]}</button>`) : nothing;
}

/** The main button comes first, so that no offer can push it out of view. */
export function choicesFor({ service, preferences, navigation }: Needs, match: Match, offersCalm: boolean): unknown {
  const { id: gameId, game, rival } = match;
  const { undoable } = service;
  const isFriends = !!rival?.challenger && !rival.challenger.isOwn;

  const playAgain: Choice = ['Jogar novamente', () => service.start()];
  const retry: Choice = [RETRY, () => service.restart()];
  const send: Choice | undefined = match.log && [
    isFriends ? 'Devolver o desafio' : 'Desafiar alguém',
    () => withTimeline(match, ({ replay }) => navigation.sendChallenge(replay, gameId)),
  ];
  const review: Choice | undefined = match.log && [
    'Rever',
    () => withTimeline(match, (timeline) => navigation.openViewer(timeline, { gameId })),
  ];
  const playCalm = (): void => {
    preferences.change({ pace: 'calm' });
    service.start();
  };

  function ways(): (Choice | undefined)[] {
    if (!match.round || !rival) return [playAgain, send];
    if (game.score <= rival.score) return [retry, playAgain, send];
    return isFriends ? [send, retry, playAgain] : [playAgain, retry, send];
  }

  const [main, ...others] = ways().filter((choice) => !!choice);
  return [
    button('primary', main),
    undoable ? undoButton(undoable, () => service.undoRestart()) : nothing,
    button('offer', offersCalm && preferences.value.pace !== 'calm' && [CALM_OFFER, playCalm]),
    others.map((choice) => button(others.length > 1 ? 'half' : '', choice)),
    waitingButton(service, () => navigation.openWaitingGames()),
    button('quiet', review),
  ];
}
