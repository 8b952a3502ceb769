import { consume } from '@lit/context';
import { LitElement, unsafeCSS } from 'lit';
import { customElement } from 'lit/decorators.js';
import { type Scenery, sceneryAt } from '../../model/scenery.ts';
import { newCanvas } from '../../render/canvas.ts';
import { LANDSCAPES } from '../../render/scenery/landscapes.ts';
import { LAYER_HEIGHT, LAYER_WIDTH, type Layer, paintLayer } from '../../render/scenery/layers.ts';
import type { EventBatch } from '../../service/event-batch.ts';
import type { GameService } from '../../service/game-service.ts';
import type { Unsubscribe, Value } from '../../service/observable.ts';
import { reducedMotionContext, serviceContext } from '../../ui/contexts.ts';
import { whileConnected } from '../../ui/select.ts';
import styles from './bb-scenery.css?inline';

const SCENERIES = Object.keys(LANDSCAPES) as Scenery[];
const FADE_MS = 800;

function newView(scenery: Scenery): HTMLElement {
  const view = document.createElement('div');
  view.dataset.scenery = scenery;
  for (const className of ['far', 'near']) view.append(Object.assign(newCanvas(1), { className }));
  return view;
}

/** One copy of a layer more than covers the screen, since a whole one slides out before the loop begins again. */
function copiesNeeded(): number {
  const layerWidth = (Math.max(innerHeight, LAYER_HEIGHT) * LAYER_WIDTH) / LAYER_HEIGHT;
  return Math.ceil(innerWidth / layerWidth) + 1;
}

/** The Voxel theme's backdrop. Script only paints it and says when it may move; the compositor does the moving. */
@customElement('bb-scenery')
export class BbScenery extends LitElement {
  static override styles = unsafeCSS(styles);

  @consume({ context: serviceContext }) private service!: GameService;
  @consume({ context: reducedMotionContext }) private reducedMotion!: Value<boolean>;

  /** All are painted beforehand: a change comes with a line clear, when there is no time to spare. */
  private readonly views = Object.fromEntries(SCENERIES.map((name) => [name, newView(name)])) as Record<
    Scenery,
    HTMLElement
  >;
  private shown: Scenery | undefined;
  private copies = 0;
  private fade: Animation | undefined;

  constructor() {
    super();
    whileConnected(this, () => this.keepPainted());
    whileConnected(this, () => this.service.subscribe((batch) => this.handleEvents(batch)));
    whileConnected(this, () => this.reducedMotion.subscribe(() => this.follow()));
  }

  private get moving(): boolean {
    return this.service.running && !this.reducedMotion.value;
  }

  private handleEvents({ replaced, travelled }: EventBatch): void {
    if (replaced) this.fade?.finish();
    if (travelled) this.travel(travelled.scenery);
    this.follow();
  }

  /** Goes on to a scenery that the player has earned. Every other change, as on a restart, is a plain cut. */
  private travel(scenery: Scenery): void {
    this.show(scenery);
    this.fade = this.views[scenery].animate({ opacity: [0, 1] }, FADE_MS);
    this.fade.onfinish = () => this.removeCovered();
  }

  private follow(): void {
    const scenery = sceneryAt(this.service.game.lines);
    if (scenery !== this.shown) {
      this.show(scenery);
      this.removeCovered();
    }
    if (!this.moving) this.fade?.finish();
    this.toggleAttribute('moving', this.moving);
  }

  private show(scenery: Scenery): void {
    this.shown = scenery;
    this.renderRoot.append(this.views[scenery]);
  }

  private removeCovered(): void {
    for (const scenery of SCENERIES) if (scenery !== this.shown) this.views[scenery].remove();
  }

  private paint(): void {
    this.copies = copiesNeeded();
    for (const scenery of SCENERIES) {
      for (const canvas of this.views[scenery].querySelectorAll('canvas')) {
        paintLayer(canvas, LANDSCAPES[scenery], canvas.className as Layer, this.copies);
      }
    }
  }

  /** Paints now, and again when the screen changes shape or the bitmaps may have been lost. */
  private keepPainted(): Unsubscribe {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener('resize', () => this.copies === copiesNeeded() || this.paint(), options);
    this.renderRoot.addEventListener('contextrestored', () => this.paint(), options);
    document.addEventListener('visibilitychange', () => document.hidden || this.paint(), options);
    this.paint();
    this.follow();
    return () => listening.abort();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-scenery': BbScenery;
  }
}
