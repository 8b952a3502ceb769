import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { AppElement } from '../ui/app-element.ts';
import styles from './bb-app.css?inline';
import './bb-board.ts';
import type { BbBoard } from './bb-board.ts';
import './bb-overlay.ts';
import './bb-sidebar.ts';
import '../ui/bb-touchpad.ts';
import { passActions } from '../ui/action-events.ts';
import { whileConnected } from '../ui/connected.ts';

/**
 * Lays out the game and passes its buttons' events to `Controls`. Once the second script has loaded, it also places
 * that script's elements.
 *
 * @slot - Controls that take the touchpad's place, as the viewer's do.
 */
@customElement('bb-app')
export class BbApp extends AppElement {
  static override styles = unsafeCSS(styles);

  @query('bb-board') board!: BbBoard | null;
  @query('bb-overlay') overlay!: HTMLElement | null;

  constructor() {
    super();
    whileConnected(this, () => passActions(this, this.controls));
  }

  protected override render(): TemplateResult {
    const phase = this.service.phase;
    const { touch, buttonOrder, theme } = this.preferences.value;
    const hasFeatures = this.services.loader.isLoaded;
    const hasScenery = theme === 'voxel';
    const hasOverlay = phase === 'paused' || phase === 'ended';
    const hasNotice = hasFeatures && !this.screens.top.modal;
    return html`
      ${hasFeatures && hasScenery ? html`<bb-scenery></bb-scenery>` : nothing}
      <main
        data-phase=${phase}
        data-touch=${touch}
        data-order=${buttonOrder}
      >
        <bb-board tabindex="-1" ?on-scenery=${hasScenery}>${hasFeatures ? this.renderOnBoard() : nothing}</bb-board>
        <bb-overlay>
          ${hasFeatures && phase !== 'playing' ? this.renderOnOverlay() : nothing}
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

  private renderOnOverlay(): TemplateResult {
    const { game, round } = this.service.current;
    if (game.over) return html`<bb-result slot="result"></bb-result>`;
    return html`
      ${round ? html`<bb-round-name slot="round"></bb-round-name>` : nothing}
      <bb-board-description slot="description" .game=${game}></bb-board-description>
    `;
  }

  private renderOnBoard(): TemplateResult {
    const reducesMotion = this.services.reducedMotion.value;
    return html`
      <bb-gesture-hint slot="behind"></bb-gesture-hint>
      <bb-danger slot="behind" shape="zone" ?reduced-motion=${reducesMotion}></bb-danger>
      <bb-afterglow slot="behind" ?reduced-motion=${reducesMotion}></bb-afterglow>
      <bb-celebration slot="behind" ?reduced-motion=${reducesMotion}></bb-celebration>
      ${this.service.phase === 'watching' ? html`<bb-replay-badge slot="behind"></bb-replay-badge>` : nothing}
      <bb-danger slot="over" shape="ring" ?reduced-motion=${reducesMotion}></bb-danger>
      <bb-misfit slot="over" ?reduced-motion=${reducesMotion}></bb-misfit>
      <bb-rail slot="rail" ?reduced-motion=${reducesMotion}></bb-rail>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-app': BbApp;
  }
}
