import { computed } from '@preact/signals-core';
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { Pace } from '../../engine/rules.ts';
import { roundName } from '../../model/round-name.ts';
import { canWait, isStarted } from '../../model/saved-game.ts';
import { ownRowOf } from '../../model/season/leaderboard.ts';
import { lackedBy } from '../../model/season/outgoing.ts';
import { hasUnsent, type RoundView, roundOf, type SeasonView, showsSeason } from '../../model/season/view.ts';
import { holdLink } from '../../platform/incoming-links.ts';
import { isIosBrowser } from '../../platform/install.ts';
import { copyText } from '../../platform/share.ts';
import { remember } from '../../platform/tab-memory.ts';
import type { ReceivedLink } from '../../replay/round-link.ts';
import type { Timeline } from '../../replay/timeline.ts';
import '../../ui/bb-spoken.ts';
import { brand } from '../../ui/brand.ts';
import { whileConnected } from '../../ui/connected.ts';
import { linkTo, showForCopying } from '../../ui/share-code.ts';
import { countOf } from '../../ui/text.ts';
import styles from './bb-arrival.css?inline';
import './bb-round-table.ts';
import { type Choice, choiceButton } from '../../ui/buttons.ts';
import { lackText, type News } from './news.ts';
import { piecesView } from './pieces-view.ts';
import { RoundDialog } from './round-dialog.ts';
import { seasonStandingOf, standingOf } from './sentences.ts';
import { trophy } from './trophy.ts';
import { unfinishedAttempt, waysOn } from './ways.ts';
import { roundTitle } from './words.ts';

const PACES: Readonly<Record<Pace, string>> = {
  original: 'Ritmo original: já começa rápido.',
  calm: 'Ritmo tranquilo: começa devagar.',
};

/** What a round's link opens. Its reader may be in the season already, or may never have seen the game. */
@customElement('bb-arrival')
export class BbArrival extends RoundDialog {
  static override styles = [RoundDialog.styles, unsafeCSS(styles)];

  @property({ attribute: false }) link!: ReceivedLink;
  @property({ attribute: false }) news!: News;
  /** One that came in the same text. */
  @property({ attribute: false }) replay: Timeline | undefined;

  protected readonly heading = 'Rodada';
  protected override readonly screen = this.screenWith({ arrowsMove: true, back: () => this.close() });

  /** Another tab may replace it. */
  private readonly saved = computed(() => this.service.current);
  /** How many links the player had sent when this opened. */
  private sentBefore: number | undefined;

  /** Always the season's latest, which may be later than the link's. */
  protected override get round(): RoundView {
    return roundOf(this.rounds.season(this.link));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A page that has had no touch yet would draw the keyboard's ring on a phone.
    this.renderRoot.querySelector('button')?.focus({ focusVisible: !matchMedia('(pointer: coarse)').matches });
    whileConnected(this, () => {
      holdLink(this.link.code);
      // After a reload the link is merged already, and would seem to have brought nothing.
      remember('news', JSON.stringify([this.link.code, this.news]));
      return () => {
        holdLink();
        remember('news', undefined);
      };
    });
  }

  /** A newcomer with no game to go back to gets one at once, as on any first visit. A player came to see the table. */
  override close(): void {
    const { screens, service } = this;
    const isNewcomer = !this.rounds.hasPlayed;
    super.close();
    if (isNewcomer && screens.opened.length === 0 && !isStarted(service.current)) service.resume();
  }

  protected override renderContent(): TemplateResult {
    const { round, replay } = this;
    const isNewcomer = !this.rounds.hasPlayed;
    const [main, ...others] = this.ways(round);
    const crowded = round.leaderboard.length > 2 || showsSeason(round.season);
    const closing = ownRowOf(round.leaderboard) || round.season.isOver ? 'Fechar' : 'Agora não';
    return html`
      <div class=${classMap({ arrival: true, crowded, returning: !isNewcomer })} tabindex="-1" autofocus>
        <span id="heading" hidden>${this.heading}</span>
        <bb-spoken .text=${this.senderText(round)}></bb-spoken>
        <header>${brand('stacked')}<p>encaixe, gire e limpe linhas ✦</p></header>
        ${this.renderBody()}
        <footer>
          ${main && choiceButton(main, 'primary', 'news standing')}
          <div class="others">
            ${others.map((way) => choiceButton(way))}
            ${replay ? html`<button @click=${() => this.navigation.openReplay(replay)}>Ver o replay</button>` : nothing}
            <button class="quiet" @click=${this.close}>${closing}</button>
            ${isIosBrowser() ? html`<button class="quiet" @click=${this.copyForApp}>Copiar link para o app</button>` : nothing}
          </div>
          <p .textContent=${this.reassurance(round, isNewcomer)}></p>
        </footer>
      </div>
    `;
  }

  protected renderBody(): TemplateResult {
    const { round } = this;
    const { season } = round;
    const news = this.newsText(season);
    const lacked = this.lacked(season);
    const standing = this.renderStanding(season.isOver ? seasonStandingOf(season) : standingOf(round));
    const isInvitation = season.own.results.length === 0 && !season.isOver;
    return html`
      <div class="patch stitched">
        <h2 translate="no" .textContent=${season.isOver ? `Temporada ${roundName(round.key.seed)}` : roundTitle(round)}></h2>
        ${season.isOver ? trophy() : nothing}
        ${news ? html`<p id="news" class="news" .textContent=${news}></p>` : nothing}
        ${showsSeason(season) ? standing : nothing}
        <bb-round-table .leaderboard=${season.isOver ? [] : round.leaderboard} .season=${showsSeason(season) ? season : undefined} .changed=${isInvitation ? [] : this.news.changed}></bb-round-table>
        ${isInvitation ? piecesView(round.key.seed) : nothing}
        ${showsSeason(season) ? nothing : standing}
        ${lacked.length > 0 ? html`<small class="lacked" .textContent=${lackText(lacked)}></small>` : nothing}
        ${isInvitation && lacked.length === 0 ? html`<small>${PACES[round.key.pace]}</small>` : nothing}
      </div>
    `;
  }

  protected override updated(): void {
    this.screens.restoreFocus();
  }

  /** For a screen reader, which starts at the main button and so after the table. */
  private senderText({ leaderboard }: RoundView): string {
    const sender = leaderboard.find(({ id }) => id === this.link.rows[0].id);
    return sender ? `${sender.name} fez ${countOf(sender.score, 'ponto')}.` : '';
  }

  private hiddenSender({ hidden }: SeasonView): SeasonView['hidden'][number] | undefined {
    return hidden.find(({ id }) => id === this.link.rows[0].id);
  }

  private newsText(season: SeasonView): string | undefined {
    const hidden = this.hiddenSender(season);
    if (hidden) return `Este link é de ${hidden.name}, que você ocultou`;
    if (season.own.results.length === 0) return undefined;
    if (season.isOver) return this.news.text;
    return (
      this.news.text ?? (season.ownIds.includes(this.link.rows[0].id) ? 'Este link é seu' : 'Nada de novo neste link')
    );
  }

  /** Nobody, once the player has answered. A score that they have yet to send is not the link's fault. */
  private lacked(season: SeasonView): SeasonView['standings'] {
    const { count } = season.record.sent;
    this.sentBefore ??= count;
    if (count > this.sentBefore) return [];
    return lackedBy(this.link, season).filter(({ isOwn }) => !isOwn || !hasUnsent(season));
  }

  private ways(round: RoundView): Choice[] {
    const { season } = round;
    const hidden = this.hiddenSender(season);
    const lacked = this.lacked(season);
    const ways = waysOn(this.needs, round, season.isOver);
    if (lacked.length > 0 && !hasUnsent(season)) {
      const sendTable = { label: 'Mandar a tabela', press: () => this.navigation.sendRound(round.key, lacked) };
      // Someone who has yet to play will send the whole table with their score.
      ways.splice(ownRowOf(round.leaderboard) || season.isOver ? 0 : 1, 0, sendTable);
    }
    if (hidden)
      ways.push({ label: `Mostrar ${hidden.name}`, press: () => this.rounds.setHidden(season, hidden.id, false) });
    return ways;
  }

  private reassurance({ key }: RoundView, isNewcomer: boolean): string {
    const saved = this.saved.value;
    if (canWait(saved) && saved !== unfinishedAttempt(this.service, key)) {
      return `Sua partida de ${countOf(saved.game.score, 'ponto')} fica guardada.`;
    }
    const worksOffline = this.services.offline.state.value === 'ready';
    return isNewcomer ? `Sem cadastro, sem anúncios.${worksOffline ? ' Funciona sem internet.' : ''}` : '';
  }

  /** iOS opens every link in the browser, whose storage the installed app does not share. */
  private async copyForApp(): Promise<void> {
    const link = linkTo(this.link.code);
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
