import { consume } from '@lit/context';
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isHole } from '../../model/holes.ts';
import type { Match } from '../../model/match.ts';
import type { TimedLesson } from '../../model/review.ts';
import { keepSharp } from '../../render/canvas.ts';
import type { Theme } from '../../render/theme.ts';
import type { Value } from '../../service/observable.ts';
import { unsubscribeAll } from '../../service/observable.ts';
import { navigationContext, themeContext } from '../../ui/contexts.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { withTimeline } from '../../ui/own-replay.ts';
import { whileConnected } from '../../ui/select.ts';
import { countOf, formatNumber } from '../../ui/text.ts';
import styles from './bb-lesson.css?inline';
import { type Crop, cropOf, describe, linesIn, type Picture, paint } from './pictures.ts';

/** What was played, beside the best placement without a hole. It does not claim that this lost the game. */
@customElement('bb-lesson')
export class BbLesson extends MenuDialog {
  static override styles = [MenuDialog.styles, unsafeCSS(styles)];

  @property({ attribute: false }) match!: Match;
  @property({ attribute: false }) lesson!: TimedLesson;
  @consume({ context: navigationContext }) private navigation!: Navigation;
  @consume({ context: themeContext }) private theme!: Value<Theme>;

  protected readonly heading = 'Onde complicou';

  private get crop(): Crop {
    return cropOf(this.lesson);
  }

  private get pictures(): readonly [Picture, Picture] {
    const { board, played, better, holes } = this.lesson;
    return [
      { board, piece: played, holes },
      { board, piece: better, holes: [] },
    ];
  }

  protected override renderContent(): TemplateResult {
    return this.renderBody();
  }

  protected renderBody(): TemplateResult {
    const { number, holes, board } = this.lesson;
    const [played, better] = this.pictures;
    const left = holes.length > 1 ? `${holes.length} buracos que ficaram` : 'um buraco que ficou';
    const hadHoles = board.some((blocks, row) => [...blocks].some((_, column) => isHole(board, { row, column })));
    return html`
      <div class="lesson">
        <div class="story">
          <h2 id="heading">${this.heading}</h2>
          <p>A peça ${formatNumber(number)} deixou ${left} até o fim.</p>
          <small>Buraco é um espaço vazio com bloco em cima.</small>
        </div>
        <div class="pictures" .style=${`--rows:${this.crop.rows}`}>
          ${this.renderPicture(played, 'Como foi')} ${this.renderPicture(better, hadHoles ? 'Sem buraco novo' : 'Sem buraco')}
        </div>
        <div class="choices">
          <button class="primary" autofocus @click=${this.playSamePieces}>Jogar as mesmas peças</button>
          <button @click=${this.showInReplay}>Ver na partida</button>
          <button class="quiet" @click=${this.close}>Voltar</button>
        </div>
      </div>
    `;
  }

  protected override firstUpdated(): void {
    const { theme } = this;
    this.renderRoot.querySelectorAll('canvas').forEach((canvas, index) => {
      const repaint = (): void => paint(canvas, this.pictures[index] as Picture, this.crop, theme.value);
      whileConnected(this, () => unsubscribeAll(keepSharp(canvas, repaint), theme.subscribe(repaint)));
    });
  }

  private renderPicture(picture: Picture, caption: string): TemplateResult {
    const lines = linesIn(picture);
    return html`
      <figure>
        <canvas role="img" aria-label="${caption}. ${describe(picture)}"></canvas>
        <figcaption>${caption}${lines > 0 ? html`<small>e completa ${countOf(lines, 'linha')}</small>` : nothing}</figcaption>
      </figure>
    `;
  }

  private playSamePieces(): void {
    const { navigation, match } = this;
    withTimeline(match, ({ replay }) => navigation.playSamePieces(replay, match.id));
  }

  private showInReplay(): void {
    const { navigation, match, lesson } = this;
    withTimeline(match, (timeline) => navigation.openViewer(timeline, { gameId: match.id, from: lesson.time }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-lesson': BbLesson;
  }
}
