import { css, html, LitElement, nothing } from 'lit';
import type { Settings } from '../../model/settings.ts';
import { clipAround } from '../../render/effects/cut-out.ts';
import type { App } from '../../ui/app.ts';
import { select, whileConnected } from '../../ui/selection.ts';

const SHOWN_MS = 8000;

function isWanted({ gestureHintSeen, touch }: Settings): boolean {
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

  private readonly wanted = select(this, this.app.preferences, () => isWanted(this.app.preferences.value));
  private readonly playing = select(this, this.app.service, () => this.app.service.phase === 'playing');
  private shownAt: number | undefined;

  constructor(private readonly app: App) {
    super();
    whileConnected(this, () => this.app.service.subscribe(() => this.follow()));
  }

  private follow(): void {
    if (this.shownAt === undefined) return;
    const { game } = this.app.service.match;
    // The piece and its ghost pass in front of the words.
    this.style.clipPath = clipAround(game, this.app.preferences.value.ghost);
    if (game.time - this.shownAt > SHOWN_MS) this.app.preferences.change({ gestureHintSeen: true });
  }

  protected override render(): unknown {
    const isShown = this.wanted() && this.playing();
    this.shownAt = isShown ? this.app.service.game.time : undefined;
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
