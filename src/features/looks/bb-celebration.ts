import { html, LitElement, nothing, unsafeCSS } from 'lit';
import { clipAround } from '../../render/effects/cut-out.ts';
import type { ServiceEvent } from '../../service/events.ts';
import type { Value } from '../../service/observable.ts';
import type { App } from '../../ui/app.ts';
import { select, whileConnected } from '../../ui/selection.ts';
import styles from './bb-celebration.css?inline';

type Occasion = 'four' | 'level' | 'record' | 'scenery';

const SHOWN_MS = 1300;
/** As long as the fade in the stylesheet. */
const FADE_MS = 250;

/**
 * Words over the board for a great moment. News that comes while others are up joins them, so nothing blinks however
 * fast it comes. Hidden from screen readers, which get their own announcements.
 */
export class BbCelebration extends LitElement {
  static override styles = unsafeCSS(styles);

  private readonly messages = new Map<Occasion, string>();
  private readonly still: () => boolean;
  private fading = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly app: App,
    reducedMotion: Value<boolean>,
  ) {
    super();
    this.still = select(this, reducedMotion, () => reducedMotion.value);
    whileConnected(this, () => this.app.service.subscribe((event) => this.hear(event)));
  }

  show(occasion: Occasion, text: string): void {
    this.messages.set(occasion, text);
    this.hold(false, SHOWN_MS, () => this.hold(true, FADE_MS, () => this.clear()));
  }

  protected override render(): unknown {
    if (this.messages.size === 0) return nothing;
    const lines = [...this.messages].map(([occasion, text]) => html`<p class=${occasion}>${text}</p>`);
    return html`<div aria-hidden="true" ?data-fading=${this.fading} ?data-still=${this.still()}>${lines}</div>`;
  }

  private hear(event: ServiceEvent): void {
    if (event.type === 'replaced' || !this.app.service.running) this.clear();
    else if (event.type === 'cleared' && event.rows.length === 4) this.show('four', 'Quatro linhas!');
    else if (event.type === 'levelUp') this.show('level', `Nível ${event.level}`);
    else if (event.type === 'record') this.show('record', 'Novo recorde!');
    else if (event.type === 'changed' && this.messages.size > 0) {
      this.style.clipPath = clipAround(this.app.service.game, this.app.preferences.value.ghost);
    }
  }

  private hold(fading: boolean, ms: number, then: () => void): void {
    this.fading = fading;
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
    this.requestUpdate();
  }

  private clear(): void {
    clearTimeout(this.timer);
    this.messages.clear();
    this.style.clipPath = '';
    this.requestUpdate();
  }
}

customElements.define('bb-celebration', BbCelebration);
