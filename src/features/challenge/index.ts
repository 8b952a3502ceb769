import { html } from 'lit';
import { type Challenge, type Run, runOf } from '../../replay/challenge-code.ts';
import type { Replay } from '../../replay/code.ts';
import { attemptNumber, noteOpened } from '../../service/challenges.ts';
import { inSlices } from '../../service/slices.ts';
import type { App } from '../../ui/app.ts';
import { showMessage } from '../../ui/message-dialog.ts';
import { accept } from './accept.ts';
import { BbArrival } from './bb-arrival.ts';
import { BbSendChallenge } from './bb-send-challenge.ts';

export function showArrival(app: App, challenge: Challenge): void {
  new BbArrival(app, challenge).show();
}

/** Offers to send one of the player's own games. */
export function sendChallenge(app: App, replay: Replay, gameId: string): Promise<void> {
  return withRun(app, replay, (run) => new BbSendChallenge(app, run, gameId).show());
}

/** Starts a challenge against that game: the player's own if it has a `gameId`, and otherwise a friend's. */
export function playSamePieces(app: App, replay: Replay, gameId?: string): Promise<void> {
  return withRun(app, replay, (run) => {
    const challenge = { ...run, nickname: '', attempt: gameId ? attemptNumber(app.store, run, gameId) : 1 };
    accept(app, challenge, !!gameId || noteOpened(app.store, challenge).isOwn);
  });
}

async function withRun(app: App, replay: Replay, use: (run: Run) => void): Promise<void> {
  const { top } = app.screens;
  const run = await inSlices(runOf(replay));
  // A long game takes a moment, in which the player may have moved on.
  if (app.screens.top !== top) return;
  if (run !== 'tooLong') use(run);
  else showMessage(app, 'Desafio indisponível', html`<p>Esta partida passa do limite de um desafio: 20.000 peças.</p>`);
}
