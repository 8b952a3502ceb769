import { html, nothing, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import type { Match } from '../model/match.ts';
import type { Phase } from '../service/events.ts';
import type { Observable } from '../service/observable.ts';
import type { App } from '../ui/app.ts';
import { countOf } from '../ui/text.ts';
import { muteButton } from './mute-button.ts';
import { ShellElement } from './shell-element.ts';
import { textsOf } from './texts.ts';

interface OverlayState {
  readonly phase: Phase;
  readonly result: string;
  /** The game that has ended. Another tab can change it while it is up. */
  readonly finished: Match | undefined;
  readonly record: number;
  readonly guarded: boolean;
  readonly muted: boolean;
  readonly canUndo: boolean;
  readonly canInstall: boolean;
  readonly canUpdate: boolean;
}

export const FIRST_OVERLAY: OverlayState = {
  phase: 'playing',
  result: '',
  finished: undefined,
  record: 0,
  guarded: false,
  muted: false,
  canUndo: false,
  canInstall: false,
  canUpdate: false,
};

/** The build renders it with no app, and so without the buttons that need one. */
export function overlayView(state: OverlayState, app?: App): unknown {
  if (state.phase !== 'paused' && state.phase !== 'ended') return nothing;
  return html`
    <section aria-labelledby="title">
      <fieldset ?disabled=${state.guarded}>
        ${state.phase === 'ended' ? resultView(state, app) : pauseView(state, app)}
        <button data-open="settings">Ajustes</button>
        <button data-open="statistics">Estatísticas</button>
        ${state.canInstall ? html`<button class="offer" data-open="install">Instalar</button>` : nothing}
        <button class="offer" data-update ?hidden=${!state.canUpdate}>Atualizar</button>
      </fieldset>
      ${muteButton(state.muted)}
    </section>
  `;
}

function pauseView({ canUndo }: OverlayState, app?: App): TemplateResult {
  return html`
    <h2 id="title">Pausa</h2>
    <p>Respire e volte quando quiser.</p>
    <button class="primary" data-tap="pause">Continuar</button>
    <button class="whole" data-tap="restart">Reiniciar</button>
    ${canUndo ? html`<button class="whole" @click=${() => app?.service.undoRestart()}>Desfazer reinício</button>` : nothing}
  `;
}

function resultView({ result, finished, record }: OverlayState, app?: App): TemplateResult {
  return html`
    <h2 id="title">Fim de jogo</h2>
    <p class="result" data-text="result" .textContent=${result}></p>
    ${finished ? recordLine(finished, record) : nothing}
    <button class="primary" data-tap="restart">Jogar novamente</button>
    ${app && finished?.log ? replayButtons(finished, app) : nothing}
  `;
}

function recordLine({ game: { score }, recordToBeat }: Match, record: number): TemplateResult {
  const missing = record - score;
  const isRecord = missing <= 0 && score > recordToBeat;
  const distance =
    missing > 0
      ? `${missing > 1 ? 'Faltaram' : 'Faltou'} ${countOf(missing, 'ponto')} para o recorde.`
      : 'Você igualou o recorde.';
  return html`<p class=${isRecord ? 'record' : ''}>${isRecord ? 'Novo recorde!' : record > 0 ? distance : ''}</p>`;
}

function replayButtons(match: Match, app: App): TemplateResult {
  return html`
    <button @click=${() => app.open('viewer', (viewer) => viewer.watchMatch(app, match))}>Rever</button>
    <button @click=${() => app.open('sharing', (sharing) => sharing.shareMatch(app, match))}>Compartilhar</button>
  `;
}

/** What stands over a paused or finished game. It is not modal: on a wide screen the sidebar still works. */
export class BbOverlay extends ShellElement<OverlayState> {
  private focusedFor = '';

  protected override sourcesIn({ service, preferences, controls, installer, acceptUpdate }: App): Observable[] {
    return [service, preferences, controls.guard, installer, acceptUpdate];
  }

  protected stateOf(app: App): OverlayState {
    const { service, controls, preferences, installer, acceptUpdate } = app;
    const { phase } = service;
    if (phase === 'playing' || phase === 'watching') return FIRST_OVERLAY;
    return {
      phase,
      result: textsOf(app).result,
      finished: phase === 'ended' ? service.match : undefined,
      record: service.record,
      guarded: phase === 'ended' && controls.guard.value,
      muted: preferences.value.muted,
      canUndo: !!service.undoable,
      canInstall: !!installer.value,
      canUpdate: !!acceptUpdate.value,
    };
  }

  protected view(state: OverlayState): unknown {
    // The same buttons come back after a replay, so the focus can return to the one that had it.
    return cache(overlayView(state, this.app));
  }

  /** Takes the focus when the overlay comes up, and again if the button that had it goes away. */
  protected override updated(): void {
    const { top } = this.app.screens;
    const shown = this.querySelector('.primary:enabled') ? this.app.service.phase : '';
    if (top.menu === this && (shown !== this.focusedFor || document.activeElement === document.body)) top.focus?.();
    this.focusedFor = shown;
  }
}
