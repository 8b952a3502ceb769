import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from 'lit';
import type { App } from '../../ui/app.ts';
import { select } from '../../ui/selection.ts';
import styles from './bb-gesture-hint.css?inline';

/** Each picture is a fingertip, at some height, and the way that it goes. */
const GESTURES = [
  { how: 'Arraste', what: 'para mover', finger: 12, way: 'M7 12H1l3-3m-3 3l3 3m13-3h6l-3-3m3 3l-3 3' },
  { how: 'Toque', what: 'para girar', finger: 12, way: 'M20 12a8 8 0 11-2.5-5.8L19 8m0-4v4h-4' },
  { how: 'Deslize rápido', what: 'para soltar', finger: 5, way: 'M12 10v12m-4-4l4 4 4-4M7 9v4m10-4v4' },
];

export function isHintShown({ preferences, service }: App): boolean {
  const { gestureHintSeen, touch } = preferences.value;
  return (
    !gestureHintSeen &&
    touch !== 'buttons' &&
    service.phase === 'playing' &&
    matchMedia('(any-pointer: coarse)').matches
  );
}

function gestureView({ how, what, finger, way }: (typeof GESTURES)[number]): TemplateResult {
  return html`
    <li>
      <svg viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy=${finger} r="3" /><path d=${way} /></svg>
      <span><b>${how}</b> ${what}</span>
    </li>
  `;
}

/** Teaches the gestures on touch screens, from behind the blocks. */
export class BbGestureHint extends LitElement {
  static override styles = unsafeCSS(styles);

  constructor(private readonly app: App) {
    super();
    for (const source of [app.preferences, app.service]) select(this, source, () => isHintShown(app));
  }

  protected override render(): unknown {
    return isHintShown(this.app) ? html`<ul aria-label="Gestos">${GESTURES.map(gestureView)}</ul>` : nothing;
  }
}

customElements.define('bb-gesture-hint', BbGestureHint);
