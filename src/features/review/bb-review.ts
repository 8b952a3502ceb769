import '../../ui/bb-touchpad.ts';
import '../../ui/bb-preview.ts';
import { consume } from '@lit/context';
import { html, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Grade } from '../../analysis/grading.ts';
import type { BestMove, Mistake, Moment, Review } from '../../analysis/review.ts';
import { ghostOf } from '../../engine/board.ts';
import { cellsOf, lower, spawn } from '../../engine/piece.ts';
import { listenToGestures } from '../../input/gestures/listen.ts';
import type { Screen } from '../../input/screen.ts';
import type { Action } from '../../model/bindings.ts';
import type { Timeline } from '../../replay/timeline.ts';
import '../../ui/bb-static-board.ts';
import type { BbStaticBoard } from '../../ui/bb-static-board.ts';
import { closeButton } from '../../ui/buttons.ts';
import { whileConnected } from '../../ui/connected.ts';
import { navigationContext } from '../../ui/contexts.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import { momentsOf } from '../../ui/game-review.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { countOf, formatNumber } from '../../ui/text.ts';
import styles from './bb-review.css?inline';
import { answerView, bestMoveView, firstRowOf, playedView, triedView, tryingView, type View } from './steps.ts';
import { Trial } from './trial.ts';
import { describeBoard, placeText } from './words.ts';

/** The signs are those of chess notation, so that a grade is more than a colour. */
const GRADES: Record<Grade, { sign: string; one: string; many: string }> = {
  best: { sign: '!', one: 'ótima', many: 'ótimas' },
  good: { sign: '', one: 'boa', many: 'boas' },
  doubtful: { sign: '?!', one: 'duvidosa', many: 'duvidosas' },
  error: { sign: '?', one: 'erro', many: 'erros' },
};

type PadEvent = CustomEvent<{ readonly action: Action; readonly pointerId: number }>;
type Choice = readonly [label: string, press: () => void];

/** Steps through a game's costliest mistakes and its best move, and lets the player try each mistake again. */
@customElement('bb-review')
export class BbReview extends MenuDialog {
  static override styles = [MenuDialog.styles, unsafeCSS(styles)];

  @property({ attribute: false }) timeline!: Timeline;
  @property({ attribute: false }) review!: Review;
  /** Which of the player's own games it is. A friend's has none. */
  @property({ attribute: false }) gameId: string | undefined;

  @consume({ context: navigationContext }) private navigation!: Navigation;
  @query('bb-static-board') board!: BbStaticBoard | null;

  protected readonly heading = 'Revisão';
  protected override readonly screen: Screen = {
    name: this.localName,
    menu: this,
    modal: true,
    arrowsMove: true,
    closed: () => this.remove(),
  };

  @state() private step = 0;
  @state() private view!: View;
  @state() private trial: Trial | undefined;
  private hasTried = false;

  private get moment(): Moment {
    return momentsOf(this.review)[this.step] as Moment;
  }

  private get mistake(): Mistake | undefined {
    return this.review.mistakes[this.step];
  }

  override connectedCallback(): void {
    this.goTo(0);
    super.connectedCallback();
    const { service, preferences, controls } = this;
    whileConnected(this, () => listenToGestures(this, { service, preferences, controls }));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.trial?.end();
  }

  protected override renderContent(): TemplateResult {
    return html`
      <div class="review ${this.trial ? 'trying' : ''} ${this.preferences.value.buttonOrder}">
        <div class="bar">
          <h2 id="heading">${this.heading}</h2>
          ${this.review.summary ? html`<p>Precisão <b>${this.review.summary.accuracy}</b></p>` : nothing}
          ${closeButton('Fechar', () => this.close())}
        </div>
        ${this.renderBody()}
      </div>
    `;
  }

  protected renderBody(): TemplateResult {
    const { moment, view, trial } = this;
    const { board, next } = moment.position;
    const { overlay, words } = view;
    return html`
      ${trial ? nothing : html`<nav aria-label="Momentos">${momentsOf(this.review).map((each, step) => this.renderStep(each, step))}</nav>`}
      <bb-static-board .board=${board} .top=${firstRowOf(moment)} .overlay=${overlay} .label=${describeBoard(board, overlay.piece, overlay.gaps)}></bb-static-board>
      <div class="side">
        <div class="next">Próxima <bb-preview kind=${next}></bb-preview></div>
        ${overlay.other ? html`<small class="key">Onde ficou na partida</small>` : this.renderCounts()}
      </div>
      <div class="words ${overlay.tone ?? ''}" aria-live="polite">
        ${keyed(words.title + words.sentence, html`<h3>${words.title}</h3><p>${words.sentence}</p>${words.rule ? html`<p class="rule">${words.rule}</p>` : nothing}`)}
        ${trial ? html`<p class="unseen">${placeText(cellsOf(ghostOf(board, trial.piece)))}</p>` : this.renderLimit()}
      </div>
      ${trial ? this.renderTouchpad() : this.renderChoices()}
    `;
  }

  /** The main button changes with the view, and the focus follows it. A step's own button keeps the focus. */
  protected override updated(changed: PropertyValues): void {
    const isOnStep = this.shadowRoot?.activeElement?.matches('nav button');
    if (!changed.has('view') || isOnStep) return;
    this.renderRoot.querySelector<HTMLElement>(this.trial ? 'dialog' : '.primary')?.focus({ preventScroll: true });
  }

  private renderStep({ number, grade }: Moment, step: number): TemplateResult {
    const { sign, one } = GRADES[grade];
    const name = `Peça ${formatNumber(number)}: ${grade === 'best' ? 'a melhor jogada' : one}`;
    return html`
      <button class=${grade} aria-label=${name} aria-current=${step === this.step ? 'step' : nothing} @click=${() => this.goTo(step)}>
        <i>${sign}</i><small>peça <b>${formatNumber(number)}</b></small>
      </button>
    `;
  }

  private renderCounts(): TemplateResult {
    const counts = Object.entries(this.review.counts) as [Grade, number][];
    const item = ([grade, count]: [Grade, number]): TemplateResult =>
      html`<li class=${grade}><b>${formatNumber(count)}</b> ${GRADES[grade][count === 1 ? 'one' : 'many']}</li>`;
    return html`<ul aria-label="Jogadas da partida">${counts.map(item)}</ul>`;
  }

  private renderLimit(): unknown {
    const { firstPiece, grades } = this.review;
    return firstPiece > 1
      ? html`<small>Partida longa: revisão das últimas ${countOf(grades.length, 'peça')}.</small>`
      : nothing;
  }

  private renderTouchpad(): TemplateResult {
    const { controls } = this;
    const { buttonOrder, touch } = this.preferences.value;
    return html`
      <div
        class="pad ${touch}"
        @bb-tap=${({ detail }: PadEvent) => controls.tap(detail.action)}
        @bb-press=${({ detail }: PadEvent) => controls.press(`pointer ${detail.pointerId}`, detail.action)}
        @bb-release=${({ detail }: PadEvent) => controls.release(`pointer ${detail.pointerId}`)}
      >
        <bb-touchpad phase="playing" order=${buttonOrder} ?pause-only=${touch === 'gestures'} pause-label="Mostrar"></bb-touchpad>
      </div>
    `;
  }

  /** Keyed, so that the second half of a double tap does not press the next view's button. */
  private renderChoices(): unknown {
    const [main, other] = this.choices();
    return keyed(
      this.view,
      html`
        <div class="actions">
          <button class="primary" autofocus @click=${main[1]}>${main[0]}</button>
          <button @click=${other[1]}>${other[0]}</button>
        </div>
      `,
    );
  }

  private choices(): [Choice, Choice] {
    const { navigation, timeline, gameId, mistake, moment, step } = this;
    if (mistake && !this.view.isSolved) {
      return [
        [this.hasTried ? 'Tentar de novo' : 'Tente você', () => this.startTrial(mistake)],
        ['Mostrar', () => this.show(answerView(mistake))],
      ];
    }
    const watch: Choice = ['Ver na partida', () => navigation.openViewer(timeline, { gameId, from: moment.time })];
    if (step + 1 < momentsOf(this.review).length) return [['Próximo', () => this.goTo(step + 1)], watch];
    return [['Jogar as mesmas peças', () => navigation.playSamePieces(timeline.replay, gameId)], watch];
  }

  private goTo(step: number): void {
    this.step = step;
    this.hasTried = false;
    this.show(this.mistake ? playedView(this.mistake) : bestMoveView(this.review.bestMove as BestMove));
  }

  private show(view: View): void {
    this.view = view;
  }

  private startTrial(mistake: Mistake): void {
    const { screens, controls, preferences } = this;
    const { board, kind } = mistake.position;
    const moved = (): void => this.show(tryingView(mistake, trial.piece, preferences.value.ghost));
    const trial = new Trial({ screens, controls }, board, lower(spawn(kind), firstRowOf(mistake)), {
      moved,
      ended: (outcome) => {
        this.trial = undefined;
        this.hasTried ||= typeof outcome === 'object';
        if (typeof outcome === 'object') this.show(triedView(mistake, outcome.placed));
        else this.show(outcome === 'answer' ? answerView(mistake) : playedView(mistake));
      },
    });
    this.trial = trial;
    moved();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-review': BbReview;
  }
}
