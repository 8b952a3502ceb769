import { consume } from '@lit/context';
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Pace } from '../../engine/rules.ts';
import type { Screen } from '../../input/screen.ts';
import { isStarted } from '../../model/match.ts';
import { holdLink } from '../../platform/incoming-links.ts';
import { type Challenge, encodeChallenge } from '../../replay/challenge-code.ts';
import { dealAgainst, type noteOpened } from '../../service/challenges.ts';
import type { GameService } from '../../service/game-service.ts';
import { brand } from '../../ui/brand.ts';
import { offlineContext, serviceContext } from '../../ui/contexts.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import { select, whileConnected } from '../../ui/select.ts';
import { countOf } from '../../ui/text.ts';
import styles from './bb-arrival.css?inline';
import card from './card.css?inline';
import { piecesView, scoreView } from './card.ts';

const PACES: Readonly<Record<Pace, string>> = {
  original: 'Ritmo original: já começa rápido.',
  calm: 'Ritmo tranquilo: começa devagar.',
};

/** A challenge as it reaches someone, who may never have seen the game. */
@customElement('bb-arrival')
export class BbArrival extends MenuDialog {
  static override styles = [MenuDialog.styles, unsafeCSS(card), unsafeCSS(styles)];

  protected readonly heading = 'Desafio';
  protected override readonly screen: Screen = {
    name: this.localName,
    menu: this,
    modal: true,
    arrowsMove: true,
    back: () => this.close(),
    closed: () => this.remove(),
  };

  @property({ attribute: false }) challenge!: Challenge;
  @property({ attribute: false }) standing!: ReturnType<typeof noteOpened>;
  @consume({ context: serviceContext }) private service!: GameService;

  private readonly worksOffline = select(this, offlineContext, ({ state }) => state === 'ready');
  /** Another tab, or a recovery from the mirror, may replace it. */
  private readonly match = select(this, serviceContext, ({ match }) => match);

  override connectedCallback(): void {
    super.connectedCallback();
    // A page that has had no touch yet would draw the keyboard's ring on a phone.
    this.renderRoot.querySelector('button')?.focus({ focusVisible: !matchMedia('(pointer: coarse)').matches });
    whileConnected(this, () => {
      holdLink(encodeChallenge(this.challenge));
      return () => holdLink();
    });
  }

  /** With no game to go back to, one starts at once, as on any first visit. */
  override close(): void {
    const { screens, service } = this;
    super.close();
    if (screens.opened.length === 0 && !isStarted(service.match)) service.resume();
  }

  protected override renderContent(): TemplateResult {
    const isUnderWay = this.isUnderWay();
    return html`
      <div class="arrival" tabindex="-1" autofocus>
        <span id="heading" hidden>${this.heading}</span>
        <header>${brand('stacked')}<p>encaixe, gire e limpe linhas ✦</p></header>
        ${this.renderBody()}
        <footer>
          ${isUnderWay ? html`<button class="primary" @click=${this.playOn}>Continuar a tentativa</button>` : nothing}
          <button class=${isUnderWay ? '' : 'primary'} aria-describedby="card" @click=${this.accept}>Aceitar o desafio</button>
          <button class="quiet" @click=${this.close}>Agora não</button>
          ${isUnderWay ? nothing : html`<p .textContent=${this.reassurance()}></p>`}
        </footer>
      </div>
    `;
  }

  protected renderBody(): TemplateResult {
    const { challenge } = this;
    const { isOwn, best } = this.standing;
    const [fact, dare] = this.dare();
    return html`
      <div id="card" class="patch stitched">
        ${scoreView(challenge, { isOwn, best: isOwn && best === challenge.score ? undefined : best })}
        ${piecesView(challenge.seed)}
        <p class="dare">${fact} <b>${dare}</b></p>
        <small>${PACES[challenge.pace]}</small>
      </div>
    `;
  }

  private dare(): [string, string] {
    const { isOwn, best } = this.standing;
    if (isOwn) return ['Foi você quem enviou o link.', 'Este desafio é seu.'];
    const same = 'Mesmas peças, na mesma ordem.';
    if (best === undefined) return [same, 'Consegue fazer mais?'];
    const lead = best - this.challenge.score;
    if (lead === 0) return [same, 'Deu empate. Vai desempatar?'];
    return [same, `Você está ${countOf(Math.abs(lead), 'ponto')} ${lead > 0 ? 'na frente' : 'atrás'}.`];
  }

  private reassurance(): string {
    const { game, rival } = this.match();
    const points = countOf(game.score, 'ponto');
    if (game.pieces === 0 || game.over) {
      return `Sem cadastro, sem anúncios.${this.worksOffline() ? ' Funciona sem internet.' : ''}`;
    }
    return rival?.challenger
      ? `Ao aceitar, você sai de outro desafio, com ${points}.`
      : `Sua partida de ${points} fica guardada.`;
  }

  /** Tapping the link in the chat again is how many will come back to their attempt. */
  private isUnderWay(): boolean {
    const { game, rival } = this.match();
    const { seed, pace, score } = this.challenge;
    const isThisOne = rival?.challenger?.seed === seed && game.pace === pace && rival.score === score;
    return isThisOne && game.pieces > 0 && !game.over;
  }

  private accept(): void {
    this.screens.closeAll();
    this.service.start(dealAgainst(this.challenge, this.standing.isOwn));
  }

  private playOn(): void {
    this.screens.closeAll();
    this.service.resume();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-arrival': BbArrival;
  }
}
