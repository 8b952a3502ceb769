import { html, nothing, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import type { Phase } from '../service/events.ts';
import type { Observable } from '../service/observable.ts';
import type { App, ResultParts } from '../ui/app.ts';
import { muteButton } from './mute-button.ts';
import { resultView } from './result-view.ts';
import { ShellElement } from './shell-element.ts';
import { textsOf } from './texts.ts';

interface OverlayState {
  readonly phase: Phase;
  readonly result: string;
  readonly score: string;
  readonly parts: ResultParts | undefined;
  readonly guarded: boolean;
  readonly muted: boolean;
  readonly canUndo: boolean;
  readonly canInstall: boolean;
  readonly canUpdate: boolean;
}

export const FIRST_OVERLAY: OverlayState = {
  phase: 'playing',
  result: '',
  score: '',
  parts: undefined,
  guarded: false,
  muted: false,
  canUndo: false,
  canInstall: false,
  canUpdate: false,
};

/** The build renders it with no app, and so without the buttons that need one. */
export function overlayView(state: OverlayState, app?: App): unknown {
  if (state.phase !== 'paused' && state.phase !== 'ended') return nothing;
  const common = html`
    <button data-open="settings">Ajustes</button>
    <button data-open="statistics">Estatísticas</button>
    ${state.canInstall ? html`<button class="offer" data-open="install">Instalar</button>` : nothing}
    <button class="offer" data-update ?hidden=${!state.canUpdate}>Atualizar</button>
  `;
  return html`
    <section aria-labelledby="title">
      <fieldset ?disabled=${state.guarded}>
        ${state.phase === 'ended' ? resultView(state, common) : [pauseView(state, app), common]}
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

/** What stands over a paused or finished game. It is not modal: on a wide screen the sidebar still works. */
export class BbOverlay extends ShellElement<OverlayState> {
  private focusedFor = '';

  protected override sourcesIn(app: App): Observable[] {
    return [app.service, app.preferences, app.controls.guard, app.installer, app.acceptUpdate, app.resultParts];
  }

  protected stateOf(app: App): OverlayState {
    const { service, controls, preferences, installer, acceptUpdate } = app;
    const { phase } = service;
    if (phase === 'playing' || phase === 'watching') return FIRST_OVERLAY;
    return {
      phase,
      result: textsOf(app).result,
      score: textsOf(app).score,
      parts: app.resultParts.value,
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
