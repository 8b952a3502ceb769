import { html, type TemplateResult } from 'lit';
import { isSilent } from '../model/settings.ts';
import { unsubscribeAll } from '../service/observable.ts';
import type { App } from '../ui/app.ts';
import { gameName, pocketMark } from '../ui/brand.ts';
import { whileConnected } from '../ui/selection.ts';
import { showBoard, showNextPiece } from './canvases.ts';
import { muteButton } from './mute-button.ts';
import { ShellElement } from './shell-element.ts';
import { GAUGE, showSpeed } from './speed-gauge.ts';
import { NO_TEXTS, type Texts, textsOf } from './texts.ts';

interface BoardState extends Pick<Texts, 'speed' | 'prompt'> {
  readonly silent: boolean;
}

export const FIRST_BOARD: BoardState = { ...NO_TEXTS, silent: false };

const PULSE = { transform: ['none', 'scale(1.8)', 'none'], offset: [0, 0.25, 1], easing: 'ease-out' };
const PULSE_MS = 450;

function speedView(speed: string): TemplateResult {
  return html`
    <div class="speed" role="img" data-testid="speed">
      <svg viewBox="0 0 ${GAUGE.width} ${GAUGE.height}">
        <linearGradient id="heat" x2="0" y1="100%" y2="0" gradientUnits="userSpaceOnUse">
          <stop stop-color="#64df9b" />
          <stop offset=".5" stop-color="#ffd85e" />
          <stop offset="1" stop-color="#ff739e" />
        </linearGradient>
        <path stroke="#fff3" />
        <path stroke="url(#heat)" />
      </svg>
      <b translate="no" data-text="speed" .textContent=${speed}></b>
      <span>veloc.</span>
    </div>
  `;
}

export function boardView({ speed, prompt, silent }: BoardState): TemplateResult {
  return html`
    <div class="frame" data-slot="board">
      <div class="well">
        <div class="behind" data-slot="behind">
          <div class="welcome">
            <p class="brand">${gameName}</p>
            <p data-text="prompt" .textContent=${prompt}></p>
          </div>
        </div>
        <div role="img" aria-label="Tabuleiro"><canvas width="1" height="2"></canvas></div>
      </div>
    </div>
    <div class="margin">${pocketMark}<div class="rail" data-slot="rail"></div></div>
    <div class="margin">
      <div class="card" aria-hidden="true"><canvas width="0" height="0" data-next-piece></canvas></div>
      ${speedView(speed)}${muteButton(silent)}
    </div>
  `;
}

/** The playfield, and in its margins what the eyes need without leaving it. */
export class BbBoard extends ShellElement<BoardState> {
  protected override readonly prerendered = FIRST_BOARD;
  protected readonly view = boardView;

  protected stateOf(app: App): BoardState {
    const { speed, prompt } = textsOf(app);
    return { speed, prompt, silent: isSilent(app.preferences.value) };
  }

  protected override firstUpdated(): void {
    const { app } = this;
    const [board, next] = this.querySelectorAll('canvas');
    const gauge = this.querySelector('.speed');
    if (!board || !next || !gauge) return;
    whileConnected(this, () => unsubscribeAll(showBoard(board, app), showNextPiece(next, app), showSpeed(gauge, app)));
    whileConnected(this, () =>
      app.service.subscribe(({ spedUp }) => {
        if (spedUp && !app.reducedMotion.value) gauge.querySelector('b')?.animate(PULSE, PULSE_MS);
      }),
    );
  }
}
