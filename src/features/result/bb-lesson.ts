import { consume } from '@lit/context';
import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { SavedGame } from '../../model/saved-game.ts';
import { Timeline } from '../../replay/timeline.ts';
import type { Reviews } from '../../service/reviews.ts';
import { inIdleTime } from '../../service/scheduler.ts';
import { navigationContext, reviewsContext } from '../../ui/contexts.ts';
import { lessonButton, onceFor } from '../../ui/game-review.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { withTimeline } from '../../ui/own-replay.ts';
import { sharedStyles } from '../../ui/styles.ts';
import styles from './bb-lesson.css?inline';

/** The result's line about one game: its accuracy, and the way to its review. It has its size before they arrive. */
@customElement('bb-lesson')
export class BbLesson extends LitElement {
  static override styles = [sharedStyles, unsafeCSS(styles)];

  @property({ attribute: false }) saved!: SavedGame;

  @consume({ context: navigationContext }) private navigation!: Navigation;
  @consume({ context: reviewsContext }) private reviews!: Reviews;

  private readonly review = onceFor(this, async () => {
    const timeline = await inIdleTime(Timeline.provingFinished(this.saved));
    if (!timeline) throw new Error('The game has no replay.');
    return this.reviews.of({ timeline, gameId: this.saved.id });
  });

  protected override render(): TemplateResult {
    const { saved, review, navigation } = this;
    if (!saved.log) return html`<p class="status">Esta partida ficou sem replay.</p>`;
    const accuracy = review.value?.summary?.accuracy;
    const open = (): void => withTimeline(saved, (timeline) => navigation.openReview({ timeline, gameId: saved.id }));
    return html`
      ${accuracy === undefined ? nothing : html`<p class="accuracy" data-testid="accuracy" translate="no">Precisão <b>${accuracy}</b></p>`}
      ${lessonButton(review, open)}
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-lesson': BbLesson;
  }
}
