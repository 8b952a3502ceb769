import { consume } from '@lit/context';
import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import type { Controls } from '../input/controls.ts';
import {
  controlsContext,
  loaderContext,
  preferencesContext,
  reducedMotionContext,
  screensContext,
  serviceContext,
} from '../ui/contexts.ts';
import { listenWhileConnected, select } from '../ui/select.ts';
import styles from './bb-app.css?inline';
import './bb-board.ts';
import type { BbBoard } from './bb-board.ts';
import './bb-overlay.ts';
import './bb-sidebar.ts';
import './bb-touchpad.ts';
import type { ActionEvent } from './events.ts';

/**
 * Lays out the game and passes its buttons' events to `Controls`. Once the second script has loaded, it also places
 * that script's elements.
 *
 * @slot - Controls that take the touchpad's place, as the viewer's do.
 */
@customElement('bb-app')
export class BbApp extends LitElement {
  static override styles = unsafeCSS(styles);

  @query('bb-board') board!: BbBoard | null;
  @query('bb-overlay') overlay!: HTMLElement | null;
  @consume({ context: controlsContext }) private controls!: Controls;

  private readonly phase = select(this, serviceContext, ({ phase }) => phase);
  private readonly isOver = select(this, serviceContext, ({ current: saved }) => saved.game.over);
  private readonly settings = select(this, preferencesContext, ({ value }) => value);
  private readonly reducesMotion = select(this, reducedMotionContext, ({ value }) => value);
  private readonly hasDialog = select(this, screensContext, ({ top }) => !!top.modal);
  private readonly hasFeatures = select(this, loaderContext, ({ isLoaded }) => isLoaded);

  constructor() {
    super();
    listenWhileConnected(this, window, 'pointerdown', () => this.controls.guard.notePress());
  }

  protected override render(): TemplateResult {
    const phase = this.phase();
    const { touch, buttonOrder, theme } = this.settings();
    const hasFeatures = this.hasFeatures();
    const hasScenery = theme === 'voxel';
    const hasOverlay = phase === 'paused' || phase === 'ended';
    const hasNotice = hasFeatures && !this.hasDialog();
    return html`
      ${hasFeatures && hasScenery ? html`<bb-scenery></bb-scenery>` : nothing}
      <main
        data-phase=${phase}
        data-touch=${touch}
        data-order=${buttonOrder}
        @bb-tap=${this.handleTap}
        @bb-press=${this.handlePress}
        @bb-release=${this.handleRelease}
      >
        <bb-board tabindex="-1" ?on-scenery=${hasScenery}>${hasFeatures ? this.renderOnBoard() : nothing}</bb-board>
        <bb-overlay>
          ${hasFeatures && this.isOver() ? html`<bb-result slot="result"></bb-result>` : nothing}
          ${hasNotice && hasOverlay ? html`<bb-notice slot="notice" place="overlay"></bb-notice>` : nothing}
        </bb-overlay>
        <bb-sidebar ?on-scenery=${hasScenery}></bb-sidebar>
        <bb-touchpad phase=${phase} order=${buttonOrder} ?pause-only=${touch === 'gestures'} ?on-scenery=${hasScenery}></bb-touchpad>
        <slot></slot>
        ${hasNotice && !hasOverlay ? html`<bb-notice place="play"></bb-notice>` : nothing}
        ${hasFeatures ? html`<bb-announcer></bb-announcer>` : nothing}
      </main>
    `;
  }

  private renderOnBoard(): TemplateResult {
    const reducesMotion = this.reducesMotion();
    return html`
      <bb-gesture-hint slot="behind"></bb-gesture-hint>
      <bb-danger slot="behind" shape="zone" ?reduced-motion=${reducesMotion}></bb-danger>
      <bb-afterglow slot="behind" ?reduced-motion=${reducesMotion}></bb-afterglow>
      <bb-celebration slot="behind" ?reduced-motion=${reducesMotion}></bb-celebration>
      ${this.phase() === 'watching' ? html`<bb-replay-badge slot="behind"></bb-replay-badge>` : nothing}
      <bb-danger slot="over" shape="ring" ?reduced-motion=${reducesMotion}></bb-danger>
      <bb-misfit slot="over" ?reduced-motion=${reducesMotion}></bb-misfit>
      <bb-rail slot="rail" ?reduced-motion=${reducesMotion}></bb-rail>
    `;
  }

  private handleTap({ detail }: ActionEvent<'bb-tap'>): void {
    this.controls.tap(detail.action);
  }

  private handlePress({ detail }: ActionEvent<'bb-press'>): void {
    this.controls.press(`pointer ${detail.pointerId}`, detail.action);
  }

  private handleRelease({ detail }: ActionEvent<'bb-release'>): void {
    this.controls.release(`pointer ${detail.pointerId}`);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-app': BbApp;
  }
}
