import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { linkFor } from '../../model/season/outgoing.ts';
import type { SeasonView } from '../../model/season/view.ts';
import type { Placements } from '../../replay/coded-placements.ts';
import { tidyNickname } from '../../replay/nickname.ts';
import { encodeLink } from '../../replay/round-link.ts';
import { openDialog } from '../../ui/dialog.ts';
import { copyCode, goesAsFile, type Shared, shareCode, textOf } from '../../ui/share-code.ts';
import './bb-round-qr.ts';
import styles from './bb-send-round.css?inline';
import { messageOf, type Story } from './message.ts';
import { RoundDialog } from './round-dialog.ts';
import { suggestedNickname } from './suggested-nickname.ts';
import { sendLabel } from './words.ts';

/** Shows the message exactly as it will go, and shares it, copies it or shows it as a QR code. */
@customElement('bb-send-round')
export class BbSendRound extends RoundDialog {
  static override styles = [RoundDialog.styles, unsafeCSS(styles)];

  /** Of the game that goes in the link. */
  @property({ attribute: false }) placements: Placements | undefined;
  @property({ attribute: false }) story: Story = {};

  /** What is in the nickname's field. Undefined while the field is not shown. */
  @state() private typed: string | undefined;
  /** The message as it was sent. Behind a share sheet, it must not lose its news. */
  private sent: Shared | undefined;

  protected override readonly size = 'brief';

  protected get heading(): string {
    return this.story.lacked ? 'Mandar a tabela' : sendLabel(this.round.season);
  }

  /** Never empty, so that no nameless row reaches a group. */
  private get nickname(): string {
    const { own } = this.round.season;
    return tidyNickname(this.typed ?? '') || own.nickname || suggestedNickname(own.id);
  }

  private get season(): SeasonView {
    return this.rounds.asSent(this.round.season, this.nickname);
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated && !this.round.season.own.nickname) this.typed = '';
  }

  protected renderBody(): TemplateResult {
    const shared = this.sent ?? this.shared();
    const { message } = shared;
    return html`
      <form @submit=${this.submit}>
        <p class="bubble" translate="no" tabindex="0"><span .textContent=${message}></span><span class="link" .textContent=${textOf(shared).slice(message.length)}></span></p>
        ${goesAsFile(shared) ? html`<small>Vai como arquivo.</small>` : nothing}
        ${this.typed === undefined ? this.renderNickname() : this.renderField()}
        <small role="status" .textContent=${this.season.own.number === 1 ? '' : 'Outra pessoa usa esse apelido.'}></small>
        <div class="buttons">
          <button class="primary" autofocus>Enviar</button>
          <button type="button" @click=${() => this.send(copyCode)}>Copiar</button>
          ${import.meta.env.MODE === 'single' ? nothing : html`<button type="button" @click=${this.showQr}>QR code</button>`}
        </div>
      </form>
    `;
  }

  private renderNickname(): TemplateResult {
    return html`
      <p class="line">
        <span>Vai como <bdi translate="no">${this.nickname}</bdi></span>
        <button type="button" class="quiet" @click=${this.edit}>Trocar apelido</button>
      </p>
    `;
  }

  /** The suggestion is a placeholder, because a value would have to be selected, and in WebKit a tap undoes that. */
  private renderField(): TemplateResult {
    return html`
      <label>
        Seu apelido
        <input autocomplete="nickname" enterkeyhint="send" spellcheck="false" value=${this.typed ?? ''} placeholder=${this.nickname} @input=${this.rename} @compositionend=${this.rename} />
      </label>
    `;
  }

  private shared(): Shared {
    const { season } = this;
    const message = messageOf(season, this.story);
    return { message, code: encodeLink(linkFor(season, this.placements)), name: `rodada-${season.round}` };
  }

  private async edit(): Promise<void> {
    this.typed = this.nickname;
    await this.updateComplete;
    const field = this.renderRoot.querySelector('input');
    field?.focus();
    field?.select();
  }

  /** `maxlength` counts UTF-16 units, and would cut an emoji in half. */
  private rename({ target, isComposing }: InputEvent): void {
    const field = target as HTMLInputElement;
    const nickname = tidyNickname(field.value);
    const isFull = tidyNickname(`${field.value}x`) === nickname;
    if (isFull && !isComposing) field.value = nickname;
    this.typed = nickname;
  }

  private submit(event: Event): void {
    event.preventDefault();
    void this.send(shareCode);
  }

  /** It counts as sent from the start, because a phone may end the page while another app is in front. */
  private async send(way: typeof shareCode): Promise<void> {
    if (this.sent) return;
    this.sent = this.shared();
    const undo = this.rounds.markSent(this.season);
    if (await way(this.services.notices, this.sent)) return this.close();
    this.sent = undefined;
    undo();
  }

  private showQr(): void {
    const { season, placements } = this;
    this.rounds.markShown(season);
    const done = (): void => {
      this.rounds.markSent(season);
      this.close();
    };
    openDialog('bb-round-qr', { season, placements, done });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-send-round': BbSendRound;
  }
}
