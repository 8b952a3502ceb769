import '../../ui/bb-key-focus.ts';
import '../../ui/bb-preview.ts';
import '../../ui/bb-static-board.ts';
import '../../ui/bb-touchpad.ts';
import { consume } from '@lit/context';
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { type Board, ghostOf } from '../../engine/board.ts';
import { cellsOf } from '../../engine/piece.ts';
import { listenToGestures } from '../../input/gestures/listen.ts';
import type { Reviews } from '../../service/reviews.ts';
import { passActions } from '../../ui/action-events.ts';
import type { BbStaticBoard } from '../../ui/bb-static-board.ts';
import { type Choice, closeButton } from '../../ui/buttons.ts';
import { whileConnected } from '../../ui/connected.ts';
import { navigationContext, reviewsContext } from '../../ui/contexts.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import { toneOf } from '../../ui/game-review.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { formatNumber } from '../../ui/text.ts';
import { causeWords, type Words } from './mistake-words.ts';
import styles from './moments-dialog.css?inline';
import overviewStyles from './overview.css?inline';
import { describeBoard, placeText } from './placement-words.ts';
import smallScreenStyles from './small-screens.css?inline';
import { firstRowOf, type View } from './views.ts';
import { type Step, Walkthrough } from './walkthrough.ts';

/** The review's screen. It steps through moments, of one game or of a habit, and lets the player try each mistake again. */
export abstract class MomentsDialog extends MenuDialog {
  static override styles = [MenuDialog.styles, ...[styles, overviewStyles, smallScreenStyles].map(unsafeCSS)];

  @consume({ context: navigationContext }) protected navigation!: Navigation;
  @consume({ context: reviewsContext }) protected reviews!: Reviews;
  @query('bb-static-board') board!: BbStaticBoard | null;

  protected readonly heading = 'Revisão';
  protected override readonly screen = this.screenWith({ arrowsMove: true });
  protected walkthrough: Walkthrough | undefined;
  private focusedView: View | undefined;

  /** What comes between the heading and the board. */
  protected abstract renderIntro(): unknown;
  /** What is shown while there are no moments. */
  protected abstract placeholder(): { readonly words: Words; readonly board?: Board };
  /** The main button after the last moment. */
  protected abstract lastChoice(): Choice;

  protected renderTools(): unknown {
    return nothing;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    whileConnected(this, () => listenToGestures(this, this.services));
    whileConnected(this, () => passActions(this, this.controls));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.walkthrough?.trial?.end();
  }

  protected walkThrough(steps: readonly Step[]): void {
    if (steps.length > 0) this.walkthrough = new Walkthrough(steps, { ...this.services, reviews: this.reviews });
  }

  protected override renderContent(): TemplateResult {
    const trial = this.walkthrough?.trial;
    return html`
      <div class="review ${trial ? 'trying' : ''} ${this.preferences.value.buttonOrder}">
        <div class="bar">
          <h2 id="heading">${this.heading}</h2>
          ${trial ? nothing : this.renderTools()} ${closeButton('Fechar', () => this.close())}
        </div>
        ${trial ? nothing : this.renderIntro()} ${this.renderBody()}
      </div>
    `;
  }

  protected renderBody(): TemplateResult {
    const { walkthrough } = this;
    if (!walkthrough) {
      const { words, board } = this.placeholder();
      return html`
        ${board ? html`<bb-static-board .board=${board}></bb-static-board>` : nothing}
        <div class="words" role="status">${this.renderWords(words)}</div>
        ${this.renderChoices([this.lastChoice()])}
      `;
    }
    const { step, steps, trial, view } = walkthrough;
    const { board, next } = step.moment.position;
    const { overlay, words } = view.value;
    return html`
      ${trial ? nothing : html`<nav aria-label="Momentos">${steps.map((each) => this.renderStep(walkthrough, each))}</nav>`}
      <bb-static-board .board=${board} .top=${firstRowOf(step.moment)} .overlay=${overlay} .label=${describeBoard(board, overlay)}></bb-static-board>
      <div class="side">
        <div class="next">Próxima <bb-preview kind=${next}></bb-preview></div>
        <small class="key ${overlay.other ? '' : 'unused'}">Onde ficou na partida</small>
      </div>
      <div class="words ${overlay.tone ?? ''}" aria-live="polite">
        ${this.renderWords(words)}
        ${trial ? html`<p class="unseen">${placeText(cellsOf(ghostOf(board, overlay.piece)))}</p>` : nothing}
      </div>
      ${trial ? html`<bb-key-focus label="Sua vez">Mova, gire e solte a peça, como no jogo.</bb-key-focus>` : nothing}
      ${trial ? this.renderTouchpad() : keyed(view.value, this.renderChoices(this.choices(walkthrough)))}
    `;
  }

  /** The main button changes with the view, and the focus follows it. A step's own button keeps the focus. */
  protected override updated(): void {
    const view = this.walkthrough?.view.peek();
    if (view === this.focusedView) return;
    this.focusedView = view;
    if (this.shadowRoot?.activeElement?.matches('nav button')) return;
    const target = this.walkthrough?.trial ? 'bb-key-focus' : '.primary';
    this.renderRoot.querySelector<HTMLElement>(target)?.focus({ preventScroll: true });
  }

  private renderWords({ title, price, sentence, rule }: Words): unknown {
    return keyed(
      title + sentence + price + rule,
      html`
        <div><h3>${title}</h3>${price ? html`<p class="price">${price}</p>` : nothing}</div>
        <p>${sentence}</p>
        ${rule ? html`<p class="rule">${rule}</p>` : nothing}
      `,
    );
  }

  private renderStep(walkthrough: Walkthrough, step: Step): TemplateResult {
    const { moment } = step;
    const number = formatNumber(moment.number);
    const index = walkthrough.steps.indexOf(step);
    const isSolved = walkthrough.solved.has(step);
    const [sign, name] = 'cause' in moment ? [index + 1, causeWords(moment).title] : ['★', 'A melhor jogada'];
    return html`
      <button
        class=${isSolved ? 'best' : toneOf(moment)}
        aria-label="Peça ${number}: ${name}${isSolved ? '. Resolvida' : ''}"
        aria-current=${step === walkthrough.step ? 'step' : nothing}
        @click=${() => walkthrough.goTo(index)}
      >
        <i translate="no">${isSolved ? '✓' : sign}</i><small>peça <b>${number}</b></small>
      </button>
    `;
  }

  private renderTouchpad(): TemplateResult {
    const { buttonOrder, touch } = this.preferences.value;
    return html`
      <div class="pad ${touch}">
        <bb-touchpad phase="playing" order=${buttonOrder} ?pause-only=${touch === 'gestures'} pause-label="Mostrar"></bb-touchpad>
      </div>
    `;
  }

  private renderChoices(choices: readonly Choice[]): TemplateResult {
    const button = ({ label, press }: Choice, index: number): TemplateResult =>
      html`<button class=${index === 0 ? 'primary' : ''} ?autofocus=${index === 0} @click=${press}>${label}</button>`;
    return html`<div class="actions">${choices.map(button)}</div>`;
  }

  private choices(walkthrough: Walkthrough): Choice[] {
    const { step, steps, index, view, hasTried } = walkthrough;
    const { moment, game } = step;
    if ('cause' in moment && !view.value.isDone) {
      return [
        { label: hasTried ? 'Tentar de novo' : 'Tente você', press: () => walkthrough.startTrial(moment) },
        { label: 'Mostrar', press: () => walkthrough.showAnswer(moment) },
      ];
    }
    const watch = (): void => this.navigation.openViewer(game.timeline, { gameId: game.gameId, from: moment.time });
    return [
      index + 1 < steps.length ? { label: 'Próximo', press: () => walkthrough.goTo(index + 1) } : this.lastChoice(),
      { label: 'Ver na partida', press: watch },
    ];
  }
}
