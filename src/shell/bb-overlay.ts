import { html, nothing, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { isSilent } from '../model/settings.ts';
import type { Phase } from '../service/events.ts';
import type { Observable } from '../service/observable.ts';
import type { App, ResultParts } from '../ui/app.ts';
import { muteButton } from './mute-button.ts';
import { type PauseState, pauseView } from './pause-view.ts';
import { resultView } from './result-view.ts';
import { ShellElement } from './shell-element.ts';
import { textsOf } from './texts.ts';

interface OverlayState extends PauseState {
  readonly phase: Phase;
  readonly result: string;
  readonly parts: ResultParts | undefined;
  readonly guarded: boolean;
  readonly silent: boolean;
  readonly canInstall: boolean;
  readonly canUpdate: boolean;
}

export const FIRST_OVERLAY: OverlayState = {
  phase: 'playing',
  result: '',
  score: '',
  parts: undefined,
  guarded: false,
  tally: '',
  silent: false,
  undoable: undefined,
  challenge: undefined,
  shelvedId: undefined,
  offline: '',
  canInstall: false,
  canUpdate: false,
};

function sheetView(state: OverlayState, app?: App): TemplateResult {
  const common = html`
    <button class="quiet" data-open="settings">Ajustes</button>
    <button class="quiet" data-open="statistics">Estatísticas</button>
    ${state.canInstall ? html`<button class="quiet offer" data-open="install">Instalar</button>` : nothing}
    <button class="quiet offer" data-update ?hidden=${!state.canUpdate}>Atualizar</button>
  `;
  return html`
    <fieldset class="sheet" ?disabled=${state.guarded}>
      ${state.phase === 'ended' ? resultView(state, common) : pauseView(state, common, app?.service)}
    </fieldset>
    ${muteButton(state.silent)}
  `;
}

/** The sheet is cached: the same buttons come back after a replay, so the focus can return to the one that had it. */
export function overlayView(state: OverlayState, app?: App): TemplateResult {
  const isUp = state.phase === 'paused' || state.phase === 'ended';
  return html`
    <section class=${state.guarded ? 'overlay guarded' : 'overlay'} aria-labelledby="title" ?hidden=${!isUp}>
      ${cache(isUp ? sheetView(state, app) : nothing)}
      <div data-slot="notice"></div>
    </section>
  `;
}

/** What stands over a paused or finished game. It is not modal: on a wide screen the sidebar still works. */
export class BbOverlay extends ShellElement<OverlayState> {
  private focusedFor = '';
  /** The button that a replay was opened from. The stack cannot give it the focus back: it is not on the page yet. */
  private opener: HTMLElement | undefined;

  override connect(app: App): this {
    const note = ({ target }: Event): void => {
      this.opener = (target as Element).closest('button') ?? undefined;
    };
    // Before the button acts, so that one which starts a game is forgotten again.
    this.addEventListener('click', note, { capture: true });
    return super.connect(app);
  }

  protected override sourcesIn(app: App): Observable[] {
    return [app.service, app.preferences, app.controls.guard, app.installer, app.offline, app.resultParts];
  }

  protected stateOf(app: App): OverlayState {
    const { service, controls, preferences, installer } = app;
    const { phase } = service;
    if (phase === 'playing' || phase === 'watching') return FIRST_OVERLAY;
    const { result, score, tally } = textsOf(app);
    return {
      phase,
      result,
      score,
      tally,
      parts: app.resultParts.value,
      guarded: phase === 'ended' && controls.guard.value,
      silent: isSilent(preferences.value),
      undoable: service.undoable,
      challenge: service.match.rival?.challenger && service.match.rival,
      shelvedId: service.waiting[0]?.id,
      offline: app.offline.state,
      canInstall: !!installer.value,
      canUpdate: !!app.offline.applyUpdate,
    };
  }

  protected view(state: OverlayState): unknown {
    return overlayView(state, this.app);
  }

  /** Takes the focus when the overlay comes up, and again if the button that had it goes away. */
  protected override updated(): void {
    const { top } = this.app.screens;
    const { phase } = this.app.service;
    const shown = phase === 'watching' || this.querySelector('.primary:enabled') ? phase : '';
    if (top.menu === this && (shown !== this.focusedFor || document.activeElement === document.body)) {
      if (this.focusedFor === 'watching' && this.opener?.isConnected) this.opener.focus({ preventScroll: true });
      else top.focus?.();
    }
    if (phase === 'playing') this.opener = undefined;
    this.focusedFor = shown;
  }
}
