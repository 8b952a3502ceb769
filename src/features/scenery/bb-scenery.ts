import { html, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { type Scenery, sceneryAt } from '../../model/scenery.ts';
import { LANDSCAPES } from '../../render/scenery/landscapes.ts';
import { LAYER_HEIGHT, LAYER_WIDTH, type Layer, paintLayer } from '../../render/scenery/layers.ts';
import type { EventBatch } from '../../service/event-batch.ts';
import { AppElement } from '../../ui/app-element.ts';
import { listenWhileConnected, whileConnected } from '../../ui/connected.ts';
import styles from './bb-scenery.css?inline';

/** One more copy of a layer than covers the screen, since a whole one slides out before the loop begins again. */
function copiesNeeded(): number {
  const layerWidth = (Math.max(innerHeight, LAYER_HEIGHT) * LAYER_WIDTH) / LAYER_HEIGHT;
  return Math.ceil(innerWidth / layerWidth) + 1;
}

/** The Voxel theme's backdrop. Script paints it and says when it may move; the stylesheet moves it. */
@customElement('bb-scenery')
export class BbScenery extends AppElement {
  static override styles = unsafeCSS(styles);

  @property({ type: Boolean, reflect: true }) moving = false;

  @state() private scenery: Scenery = 'meadow';
  /** The scenery that the current one is fading in over. */
  @state() private previous: Scenery | undefined;
  @state() private copies = copiesNeeded();

  constructor() {
    super();
    whileConnected(this, () => this.service.subscribe((batch) => this.handleEvents(batch)));
    whileConnected(this, () => this.services.reducedMotion.subscribe(() => this.handleEvents({})));
    listenWhileConnected(this, window, 'resize', () => {
      this.copies = copiesNeeded();
    });
    // Safari drops a hidden page's bitmaps without saying so.
    listenWhileConnected(this, document, 'visibilitychange', () => document.hidden || this.requestUpdate());
  }

  protected override render(): unknown {
    const shown = this.previous ? [this.previous, this.scenery] : [this.scenery];
    return repeat(
      shown,
      (scenery) => scenery,
      (scenery) => html`
        <div data-scenery=${scenery} @animationend=${this.endFade}>
          ${this.renderLayer(scenery, 'far')} ${this.renderLayer(scenery, 'near')}
        </div>
      `,
    );
  }

  /** Every render paints it again. Renders are rare, and a layer is only 240 by 200 pixels. */
  private renderLayer(scenery: Scenery, layer: Layer): TemplateResult {
    const paint = (canvas?: Element): void => {
      if (canvas instanceof HTMLCanvasElement) paintLayer(canvas, LANDSCAPES[scenery], layer, this.copies);
    };
    return html`<canvas class=${layer} ${ref(paint)} @contextrestored=${() => this.requestUpdate()}></canvas>`;
  }

  /** A scenery that the player has earned fades in. Any other change, as on a restart, is a cut. */
  private handleEvents({ replaced, travelled }: EventBatch): void {
    this.moving = this.service.running && !this.services.reducedMotion.value;
    if (travelled) this.previous = this.scenery;
    if (replaced || !this.moving) this.endFade();
    this.scenery = sceneryAt(this.service.game.lines);
  }

  private endFade(): void {
    this.previous = undefined;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-scenery': BbScenery;
  }
}
