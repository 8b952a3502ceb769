import { computed } from '@preact/signals-core';
import { html, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { exactSpeedStep, topSpeedStep } from '../engine/rules.ts';
import { buttonOf } from '../input/flat-tree.ts';
import { claimTouches } from '../input/touch-surface.ts';
import { isSilent } from '../model/settings.ts';
import { BoardPainter } from '../render/board-painter.ts';
import { keepSharp } from '../render/canvas.ts';
import { type Unsubscribe, unsubscribeAll, watch } from '../service/emitter.ts';
import { tap } from '../ui/action-events.ts';
import { AppElement } from '../ui/app-element.ts';
import { gameName, pocketMark } from '../ui/brand.ts';
import { muteButton } from '../ui/buttons.ts';
import { whileConnected } from '../ui/connected.ts';
import { sharedStyles } from '../ui/styles.ts';
import styles from './bb-board.css?inline';
import '../ui/bb-key-focus.ts';
import { keyHelp } from './key-help.ts';
import { speedGauge } from './speed-gauge.ts';

const PULSE = { transform: ['none', 'scale(1.35)', 'none'], offset: [0, 0.25, 1], easing: 'ease-out' };
const PULSE_MS = 450;

/**
 * The playfield, and in its margins what the eyes need without leaving it. Lit renders the frame and the text; the
 * cells are painted on the canvas, so a move renders nothing.
 *
 * @slot behind - Under the blocks. One em is one cell.
 * @slot over - Over the blocks and the frame.
 * @slot rail - The left margin.
 * @fires bb-tap - From the mute button.
 */
@customElement('bb-board')
export class BbBoard extends AppElement {
  static override styles = [sharedStyles, unsafeCSS(styles)];

  @query('canvas') grid!: HTMLCanvasElement;
  @query('bb-key-focus') private keyFocus!: HTMLElement | null;
  @query('.dial') private speedDial!: HTMLElement;

  private readonly speed = computed(() => exactSpeedStep(this.service.game));
  private readonly topSpeed = computed(() => topSpeedStep(this.service.game.pace));
  private readonly isFresh = computed(() => this.service.phase !== 'watching' && !this.service.game.pieces);

  /** Missing until the canvas has a size. */
  private painter: BoardPainter | undefined;
  private isPaintQueued = false;

  constructor() {
    super();
    // The mute button needs its `touchend`, which becomes its click.
    claimTouches(this, (event) => event.type !== 'touchend' || !buttonOf(event));
    whileConnected(this, () => this.service.subscribe(({ spedUp }) => spedUp && this.pulseSpeed()));
  }

  protected override render(): TemplateResult {
    return html`
      <bb-key-focus label="Tabuleiro">${this.renderKeys()}</bb-key-focus>
      <div class="frame">
        <div class="well">
          <div class="behind">
            <div class=${classMap({ welcome: true, gone: !this.isFresh.value })}>
              <p class="brand">${gameName}</p>
              <p .textContent=${this.service.awaitsFirstMove ? 'Mova a peça para começar' : ''}></p>
            </div>
            <slot name="behind"></slot>
          </div>
          <div role="img" aria-label="Tabuleiro"><canvas width="1" height="2"></canvas></div>
        </div>
        <slot name="over"></slot>
      </div>
      <div class="margin">
        ${pocketMark}
        <div class="rail"><slot name="rail"></slot></div>
      </div>
      <div class="margin">
        ${speedGauge(this.speed.value, this.topSpeed.value)}
        ${muteButton(isSilent(this.preferences.value), tap(this, 'mute'))}
      </div>
    `;
  }

  override focus(): void {
    this.keyFocus?.focus();
  }

  /** Someone who plays by touch would hear of a keyboard at every resume. */
  private renderKeys(): unknown {
    const hasKeyboard = this.services.keyboardUsed.value || matchMedia('(any-pointer: fine)').matches;
    if (hasKeyboard) return keyHelp(this.preferences.value, 'playing');
    return this.service.phase === 'playing' ? 'Em jogo.' : 'Jogo parado.';
  }

  protected override firstUpdated(): void {
    whileConnected(this, () => this.keepPainted());
  }

  private keepPainted(): Unsubscribe {
    const { service, preferences, decoration, theme } = this.services;
    const reset = (): void => {
      this.painter = new BoardPainter(this.grid, theme.value);
      this.paint();
    };
    return unsubscribeAll(
      keepSharp(this.grid, reset),
      theme.subscribe(() => this.painter && reset()),
      watch(
        () => [service.game, preferences.value.ghost, decoration.value],
        () => this.queuePaint(),
      ),
    );
  }

  /**
   * Merges the changes of one task. It is a microtask and not a frame callback, because gamepads and effects run inside
   * a frame, and a callback requested there would come a frame late.
   */
  private queuePaint(): void {
    if (this.isPaintQueued) return;
    this.isPaintQueued = true;
    queueMicrotask(() => this.paint());
  }

  private paint(): void {
    this.isPaintQueued = false;
    this.painter?.paint(this.service.game, this.preferences.value.ghost, this.services.decoration.value);
  }

  private pulseSpeed(): void {
    if (!this.services.reducedMotion.value) this.speedDial.animate(PULSE, PULSE_MS);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-board': BbBoard;
  }
}
