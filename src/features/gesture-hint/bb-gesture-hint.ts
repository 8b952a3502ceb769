import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Action } from '../../model/bindings.ts';
import { AppElement } from '../../ui/app-element.ts';
import { whileConnected } from '../../ui/connected.ts';
import styles from './bb-gesture-hint.css?inline';

/** Each picture is a fingertip, at some height, and the way that it goes. */
const GESTURES = [
  { how: 'Arraste', what: 'para mover', finger: 12, way: 'M7 12H1l3-3m-3 3l3 3m13-3h6l-3-3m3 3l-3 3' },
  { how: 'Toque', what: 'para girar', finger: 12, way: 'M20 12a8 8 0 11-2.5-5.8L19 8m0-4v4h-4' },
  { how: 'Deslize rápido', what: 'para soltar', finger: 5, way: 'M12 10v12m-4-4l4 4 4-4M7 9v4m10-4v4' },
];

function gestureView({ how, what, finger, way }: (typeof GESTURES)[number]): TemplateResult {
  return html`
    <li>
      <svg viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy=${finger} r="3" /><path d=${way} /></svg>
      <span><b>${how}</b> ${what}</span>
    </li>
  `;
}

/** Says the game's aim and, on a touch screen, the gestures. It stays until the player first moves a piece. */
@customElement('bb-gesture-hint')
export class BbGestureHint extends AppElement {
  static override styles = unsafeCSS(styles);

  constructor() {
    super();
    whileConnected(this, () => this.controls.subscribe((action) => this.handlePress(action)));
  }

  private get isShown(): boolean {
    return !this.preferences.value.gestureHintSeen && this.service.phase === 'playing';
  }

  protected override render(): unknown {
    if (!this.isShown) return nothing;
    const hasGestures = this.preferences.value.touch !== 'buttons' && matchMedia('(any-pointer: coarse)').matches;
    return html`
      <p><b>Complete linhas</b> e não deixe a pilha chegar ao topo.</p>
      ${hasGestures ? html`<ul aria-label="Gestos">${GESTURES.map(gestureView)}</ul>` : nothing}
    `;
  }

  private handlePress(action: Action): void {
    if (this.isShown && !['pause', 'mute', 'restart'].includes(action))
      this.preferences.change({ gestureHintSeen: true });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-gesture-hint': BbGestureHint;
  }
}
