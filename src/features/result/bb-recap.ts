import '../rounds/bb-round-table.ts';
import { html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { SavedGame } from '../../model/saved-game.ts';
import type { Leaderboard } from '../../model/season/leaderboard.ts';
import '../../ui/bb-static-board.ts';
import { sharedStyles } from '../../ui/styles.ts';
import { countOf } from '../../ui/text.ts';
import { formatClock } from '../../ui/time-text.ts';
import './bb-lesson.ts';
import styles from './bb-recap.css?inline';

/** A finished game at a glance: its final stack or, in a round, the table, and under it the review's line. */
@customElement('bb-recap')
export class BbRecap extends LitElement {
  static override styles = [sharedStyles, unsafeCSS(styles)];

  @property({ attribute: false }) saved!: SavedGame;
  @property({ attribute: false }) table: Leaderboard | undefined;

  protected override render(): TemplateResult {
    const { table, saved } = this;
    return html`
      <div class="stitched" translate="no">
        ${table ? html`<bb-round-table compact .leaderboard=${table}></bb-round-table>` : this.renderStack()}
        <bb-lesson .saved=${saved}></bb-lesson>
      </div>
    `;
  }

  private renderStack(): TemplateResult {
    const { board, pieces, time } = this.saved.game;
    return html`
      <div class="stack">
        <bb-static-board .board=${board}></bb-static-board>
        <p><b>${countOf(pieces, 'peça')}</b> em ${formatClock(time)}</p>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-recap': BbRecap;
  }
}
