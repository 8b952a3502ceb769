import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Match } from '../model/match.ts';
import type { Rival } from '../model/rival.ts';
import type { GameService } from '../service/game-service.ts';
import { gameName, pocketMark } from '../ui/brand.ts';
import { rivalName } from '../ui/rival-name.ts';
import { countOf } from '../ui/text.ts';
import { undoButton } from '../ui/undo-button.ts';
import type { Texts } from './texts.ts';

export interface PauseState extends Pick<Texts, 'score' | 'tally'> {
  readonly undoable: Match | undefined;
  /** Set only in a challenge. */
  readonly challenge: Rival | undefined;
  readonly shelvedId: string | undefined;
  readonly offline: string;
}

const OFFLINE: Readonly<Record<string, string>> = {
  ready: 'Funciona sem internet',
  missing: 'Ainda não funciona sem internet: falta baixar uma parte.',
};

function goalView(rival: Rival): TemplateResult {
  return html`<p class="goal" translate="no"><bdi>${rivalName(rival)}</bdi>: ${countOf(rival.score, 'ponto')}</p>`;
}

/** `common` is what the result also offers. The build has no service, and so no buttons that need one. */
export function pauseView(state: PauseState, common: unknown, service?: GameService): TemplateResult {
  // Its button is made anew for each shelved game, so that a double tap does not swap two games and swap them back.
  const leave = (label: string, id?: string): TemplateResult =>
    html`<button class="quiet" @click=${() => (id ? service?.switchTo(id) : service?.leaveRound())}>${label}</button>`;
  const isCrowded = state.undoable || state.challenge || state.shelvedId;
  return html`
    <div class="story">
      <p class="brand">${isCrowded ? pocketMark : nothing}${gameName}</p>
      <h2 id="title">Pausa</h2>
      <p>Respire e volte quando quiser.</p>
      <div class=${isCrowded ? 'pocket stitched' : 'pocket'}>
        ${pocketMark}
        <p><b translate="no" data-text="score" .textContent=${state.score}></b> <span data-text="tally" .textContent=${state.tally}></span></p>
        ${state.challenge ? goalView(state.challenge) : nothing}
      </div>
      <p class="greeting">Sua partida ficou guardada no bolso.</p>
    </div>
    <div class="choices">
      <button class="primary" data-tap="pause">Continuar</button>
      <button data-tap="restart">Reiniciar</button>
      ${state.undoable ? undoButton(state.undoable, () => service?.undoRestart()) : nothing}
      ${state.challenge ? leave('Sair do desafio') : nothing}
      ${state.shelvedId ? keyed(state.shelvedId, leave('Voltar à minha partida', state.shelvedId)) : nothing}
      ${common}
      <small data-testid="offline" .textContent=${OFFLINE[state.offline] ?? ''}></small>
    </div>
  `;
}
