import { LitElement, unsafeCSS } from 'lit';
import { newCanvas } from '../../render/canvas.ts';
import { LANDSCAPES } from '../../render/scenery/landscapes.ts';
import { LAYER_HEIGHT, LAYER_WIDTH, type Layer, paintLayer } from '../../render/scenery/layers.ts';
import type { ServiceEvent } from '../../service/game-service.ts';
import type { Unsubscribe, Value } from '../../service/observable.ts';
import { type Scenery, sceneryAt } from '../../service/scenery.ts';
import { whileConnected } from '../selection.ts';
import { service } from '../shared.ts';
import styles from './bb-scenery.css?inline';

const NAMES: Readonly<Record<Scenery, string>> = { meadow: 'Campina', cave: 'Caverna', lava: 'Rio de lava' };
const FADE_MS = 800;

/** The Voxel theme's backdrop. Script only paints it and says when it may move; the compositor does the moving. */
export class BbScenery extends LitElement {
  static override styles = unsafeCSS(styles);

  private scenery: Scenery = 'meadow';
  private view = document.createElement('div');
  private fade: Animation | undefined;

  constructor(
    private readonly reducedMotion: Value<boolean>,
    private readonly showBanner: (text: string) => void,
  ) {
    super();
    whileConnected(this, () => this.keepPainted());
    whileConnected(this, () => service.subscribe((event) => this.hear(event)));
    whileConnected(this, () => reducedMotion.subscribe(() => this.follow()));
  }

  private get moving(): boolean {
    return service.running && !this.reducedMotion.value;
  }

  private hear({ type }: ServiceEvent): void {
    if (type === 'cleared' && service.running) this.travel();
    if (type === 'replaced') this.fade?.finish();
    if (type === 'changed') this.follow();
  }

  /** Goes on to a scenery that the player has earned. Every other change, as on a restart, is a plain cut. */
  private travel(): void {
    if (sceneryAt(service.game.lines) === this.scenery) return;
    const old = this.view;
    this.fade?.finish();
    this.renderRoot.append(this.paintView());
    this.fade = this.view.animate({ opacity: [0, 1] }, FADE_MS);
    this.fade.onfinish = () => old.remove();
    this.showBanner(NAMES[this.scenery]);
  }

  private follow(): void {
    if (sceneryAt(service.game.lines) !== this.scenery) this.cut();
    if (!this.moving) this.fade?.finish();
    this.toggleAttribute('moving', this.moving);
  }

  private cut(): void {
    for (const view of this.renderRoot.querySelectorAll('div')) view.remove();
    this.renderRoot.append(this.paintView());
  }

  private paintView(): HTMLElement {
    this.scenery = sceneryAt(service.game.lines);
    this.view = document.createElement('div');
    this.view.dataset.scenery = this.scenery;
    for (const className of ['far', 'near']) this.view.append(Object.assign(newCanvas(1), { className }));
    this.paintLayers();
    return this.view;
  }

  private paintLayers(): void {
    const layerWidth = (Math.max(innerHeight, LAYER_HEIGHT) * LAYER_WIDTH) / LAYER_HEIGHT;
    // One copy more than covers the screen, since a whole one slides out before the loop begins again.
    const copies = Math.ceil(innerWidth / layerWidth) + 1;
    for (const canvas of this.view.querySelectorAll('canvas')) {
      paintLayer(canvas, LANDSCAPES[this.scenery], canvas.className as Layer, copies);
    }
  }

  /** Paints now, and again when the screen changes shape or the bitmaps may have been lost. */
  private keepPainted(): Unsubscribe {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const repaint = (): void => this.paintLayers();
    addEventListener('resize', repaint, options);
    this.renderRoot.addEventListener('contextrestored', repaint, options);
    document.addEventListener('visibilitychange', () => document.hidden || repaint(), options);
    this.cut();
    this.follow();
    return () => listening.abort();
  }
}

customElements.define('bb-scenery', BbScenery);
