import { computed } from '@preact/signals-core';
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { Pace } from '../../engine/rules.ts';
import type { Screen } from '../../input/screen.ts';
import { roundName } from '../../model/round-name.ts';
import { isStarted } from '../../model/saved-game.ts';
import { hasUnsentBest, ownRowOf, type Table } from '../../model/table.ts';
import { holdLink } from '../../platform/incoming-links.ts';
import { isIosBrowser } from '../../platform/install.ts';
import { copyText } from '../../platform/share.ts';
import type { Arrival } from '../../service/rounds.ts';
import { brand } from '../../ui/brand.ts';
import { whileConnected } from '../../ui/connected.ts';
import { linkTo, showForCopying } from '../../ui/share-code.ts';
import { countOf } from '../../ui/text.ts';
import styles from './bb-arrival.css?inline';
import './bb-round-table.ts';
import { piecesView } from './pieces-view.ts';
import { RoundDialog } from './round-dialog.ts';
import { changedRows, newsOf, standingOf } from './sentences.ts';

const PACES: Readonly<Record<Pace, string>> = {
  original: 'Ritmo original: já começa rápido.',
  calm: 'Ritmo tranquilo: começa devagar.',
};

/** What a round's link opens. Its reader may be in the round already, or may never have seen the game. */
@customElement('bb-arrival')
export class BbArrival extends RoundDialog {
  static override styles = [RoundDialog.styles, unsafeCSS(styles)];

  @property({ attribute: false }) arrival!: Arrival;

  protected readonly heading = 'Desafio';
  protected override readonly screen: Screen = {
    name: this.localName,
    menu: this,
    modal: true,
    arrowsMove: true,
    back: () => this.close(),
    closed: () => this.remove(),
  };

  /** Another tab, or a recovery from the mirror, may replace it. */
  private readonly saved = computed(() => this.service.current);

  override connectedCallback(): void {
    super.connectedCallback();
    // A page that has had no touch yet would draw the keyboard's ring on a phone.
    this.renderRoot.querySelector('button')?.focus({ focusVisible: !matchMedia('(pointer: coarse)').matches });
    whileConnected(this, () => {
      holdLink(this.arrival.link.code);
      return () => holdLink();
    });
  }

  /** A newcomer with no game to go back to gets one at once, as on any first visit. A player came to see the table. */
  override close(): void {
    const { screens, service } = this;
    const isNewcomer = !ownRowOf(this.view.table);
    super.close();
    if (isNewcomer && screens.opened.length === 0 && !isStarted(service.current)) service.resume();
  }

  protected override renderContent(): TemplateResult {
    const { round, table } = this.view;
    const isNewcomer = !ownRowOf(table);
    return html`
      <div class=${classMap({ arrival: true, crowded: table.length > 2, returning: !isNewcomer })} tabindex="-1" autofocus>
        <span id="heading" hidden>${this.heading}</span>
        <header>${brand('stacked')}<p>encaixe, gire e limpe linhas ✦</p></header>
        ${this.renderBody()}
        <footer>
          ${this.renderPlayButtons(isNewcomer ? 'Aceitar o desafio' : undefined)}
          <div class="others">
            ${hasUnsentBest(round, table) ? this.renderSendButton() : nothing}
            <button class="quiet" @click=${this.close}>${isNewcomer ? 'Agora não' : 'Fechar'}</button>
            ${isIosBrowser() ? html`<button class="quiet" @click=${this.copyForApp}>Copiar link para o app</button>` : nothing}
          </div>
          <p .textContent=${this.reassurance(isNewcomer)}></p>
        </footer>
      </div>
    `;
  }

  protected renderBody(): TemplateResult {
    const { round, table } = this.view;
    const { headline, detail } = standingOf(table);
    const isNewcomer = !ownRowOf(table);
    const changed = isNewcomer ? [] : changedRows(this.arrival.before, table).map(({ id }) => id);
    return html`
      <div class="patch stitched">
        <h2 translate="no">${roundName(round.seed)}</h2>
        ${isNewcomer ? nothing : html`<p class="news" .textContent=${this.news(table)}></p>`}
        <bb-round-table .table=${table} .changed=${changed}></bb-round-table>
        ${isNewcomer ? piecesView(round.seed) : nothing}
        <p id="standing" class="standing"><b .textContent=${headline}></b> <span .textContent=${detail}></span></p>
        ${isNewcomer ? html`<small>${PACES[round.pace]}</small>` : nothing}
      </div>
    `;
  }

  private news(table: Table): string {
    const { before, isOwn } = this.arrival;
    return newsOf(before, table) ?? (isOwn ? 'Este desafio é seu' : 'Nada de novo neste link');
  }

  private reassurance(isNewcomer: boolean): string {
    const saved = this.saved.value;
    if (isStarted(saved) && !saved.game.over && saved !== this.unfinishedAttempt) {
      return `Sua partida de ${countOf(saved.game.score, 'ponto')} fica guardada.`;
    }
    return isNewcomer
      ? `Sem cadastro, sem anúncios.${this.services.offline.state.value === 'ready' ? ' Funciona sem internet.' : ''}`
      : '';
  }

  /** iOS opens every link in the browser, whose storage the installed app does not share. */
  private async copyForApp(): Promise<void> {
    const link = linkTo(this.arrival.link.code);
    if (await copyText(link))
      this.services.notices.show('Copiado. No app instalado, abra “Rodadas” e toque em “Colar link”.');
    else showForCopying(link);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-arrival': BbArrival;
  }
}
