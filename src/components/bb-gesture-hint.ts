import { css, html, LitElement, nothing } from 'lit';
import { clipAround } from '../render/effects/cut-out.ts';
import { select, whileConnected } from './selection.ts';
import { preferences, service } from './shared.ts';

const SHOWN_MS = 8000;

export function dismissGestureHint(): void {
  if (!preferences.value.gestureHintSeen) preferences.change({ gestureHintSeen: true });
}

function isWanted(): boolean {
  const { gestureHintSeen, touch } = preferences.value;
  return !gestureHintSeen && touch !== 'buttons' && matchMedia('(any-pointer: coarse)').matches;
}

/** Teaches the gestures once, on touch screens, until one is used or a few seconds of play have passed. */
export class BbGestureHint extends LitElement {
  static override styles = css`
    :host {
      position: absolute;
      inset: 0;
      pointer-events: none;
    }
    ul {
      position: absolute;
      inset: 32% 0 auto;
      width: fit-content;
      margin: auto;
      padding: 0.9em;
      color: var(--muted);
      font-size: max(11px, var(--board-height) / 36);
      line-height: 1.25;
      list-style: none;
      text-align: center;
      text-shadow: 0 1px 3px #000;
    }
    li + li {
      margin-top: 0.7em;
    }
    b {
      display: block;
      color: var(--text);
      font-size: 1.15em;
    }
  `;

  private readonly wanted = select(this, preferences, isWanted);
  private readonly playing = select(this, service, () => service.phase === 'playing');
  private shownAt: number | undefined;

  constructor() {
    super();
    whileConnected(this, () => service.subscribe(() => this.follow()));
  }

  private follow(): void {
    if (this.shownAt === undefined) return;
    const { game } = service.match;
    // The piece and its ghost pass in front of the words.
    this.style.clipPath = clipAround(game, preferences.value.ghost);
    if (game.time - this.shownAt > SHOWN_MS) dismissGestureHint();
  }

  protected override render(): unknown {
    const isShown = this.wanted() && this.playing();
    this.shownAt = isShown ? service.game.time : undefined;
    if (!isShown) return nothing;
    return html`
      <ul aria-label="Gestos">
        <li><b>Arraste</b> para mover</li>
        <li><b>Toque</b> para girar</li>
        <li><b>Deslize rápido ↓</b> para soltar</li>
      </ul>
    `;
  }
}

customElements.define('bb-gesture-hint', BbGestureHint);
