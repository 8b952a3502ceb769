import { html } from 'lit';
import type { Screens } from '../../input/screen.ts';
import { type Challenge, type Run, runOf } from '../../replay/challenge-code.ts';
import type { Replay } from '../../replay/code.ts';
import { tidyNickname } from '../../replay/nickname.ts';
import { attemptNumber, dealAgainst, noteOpened } from '../../service/challenges.ts';
import { inSlices } from '../../service/slices.ts';
import type { Store } from '../../storage/store.ts';
import type { Services } from '../../ui/contexts.ts';
import { openDialog } from '../../ui/dialog.ts';
import { showMessage } from '../../ui/message-dialog.ts';
import './bb-arrival.ts';
import './bb-send-challenge.ts';

type Needs = Pick<Services, 'store' | 'service' | 'preferences' | 'screens'>;

export function showArrival(store: Store, challenge: Challenge): void {
  openDialog('bb-arrival', { challenge, standing: noteOpened(store, challenge) });
}

/** Offers to send one of the player's own games. */
export function sendChallenge(
  { store, service, preferences, screens }: Needs,
  replay: Replay,
  gameId: string,
): Promise<void> {
  return withRun(screens, replay, (run) => {
    const { id, rival } = service.match;
    const nickname = tidyNickname(preferences.value.nickname);
    openDialog('bb-send-challenge', {
      challenge: { ...run, nickname, attempt: attemptNumber(store, run, gameId) },
      isReply: id === gameId && rival?.challenger?.isOwn === false,
    });
  });
}

/** Starts a challenge against that game: the player's own if it has a `gameId`, and otherwise a friend's. */
export function playSamePieces({ store, service, screens }: Needs, replay: Replay, gameId?: string): Promise<void> {
  return withRun(screens, replay, (run) => {
    const challenge = { ...run, nickname: '', attempt: gameId ? attemptNumber(store, run, gameId) : 1 };
    const isOwn = !!gameId || noteOpened(store, challenge).isOwn;
    screens.closeAll();
    service.start(dealAgainst(challenge, isOwn));
  });
}

async function withRun(screens: Screens, replay: Replay, use: (run: Run) => void): Promise<void> {
  const { top } = screens;
  const run = await inSlices(runOf(replay));
  // A long game takes a moment, in which the player may have moved on.
  if (screens.top !== top) return;
  if (run !== 'tooLong') use(run);
  else showMessage('Desafio indisponível', html`<p>Esta partida passa do limite de um desafio: 20.000 peças.</p>`);
}
