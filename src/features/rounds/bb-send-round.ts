import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { linkOf, ownRowOf } from '../../model/table.ts';
import { tidyNickname } from '../../replay/nickname.ts';
import { encodeLink, type RoundLink } from '../../replay/round-link.ts';
import { copyCode, goesAsFile, type Shared, shareCode, textOf } from '../../ui/share-code.ts';
import { sendLabel } from '../../ui/text.ts';
import styles from './bb-send-round.css?inline';
import { messageOf } from './message.ts';
import { RoundDialog } from './round-dialog.ts';

/** Shows the message exactly as it will go, takes a nickname, and shares or copies it. The player must have a row. */
@customElement('bb-send-round')
export class BbSendRound extends RoundDialog {
  static override styles = [RoundDialog.styles, unsafeCSS(styles)];

  /** The stack's height after each piece of the game that goes in the link. */
  @property({ attribute: false }) heights: readonly number[] = [];

  protected override readonly size = 'brief';

  protected get heading(): string {
    return sendLabel(this.view.table);
  }

  protected renderBody(): TemplateResult {
    const shared = this.shared();
    const { table } = this.view;
    const { message } = shared;
    return html`
      <form @submit=${this.submit}>
        <p class="bubble" translate="no"><span .textContent=${message}></span><span class="link" .textContent=${textOf(shared).slice(message.length)}></span></p>
        ${goesAsFile(shared) ? html`<small>Vai como arquivo.</small>` : nothing}
        <label>
          Seu apelido (opcional)
          <input autocomplete="nickname" enterkeyhint="send" spellcheck="false" value=${ownRowOf(table)?.nickname ?? ''} @input=${this.rename} @compositionend=${this.rename} />
        </label>
        <div class="buttons">
          <button class="primary" autofocus .textContent=${table.length > 1 ? 'Enviar' : 'Enviar desafio'}></button>
          <button type="button" @click=${() => this.send(copyCode)}>Copiar</button>
        </div>
      </form>
    `;
  }

  private shared(): Shared {
    const { round, table } = this.view;
    const link = linkOf(round, table) as RoundLink;
    const message = messageOf(round.seed, table, this.heights);
    return { message, code: encodeLink(link), name: `desafio-${link.rows[0].score}` };
  }

  /** `maxlength` counts UTF-16 units, and would cut an emoji in half. */
  private rename({ target, isComposing }: InputEvent): void {
    const field = target as HTMLInputElement;
    const nickname = tidyNickname(field.value);
    const isFull = tidyNickname(`${field.value}x`) === nickname;
    if (isFull && !isComposing) field.value = nickname;
    this.preferences.change({ nickname });
  }

  private submit(event: Event): void {
    event.preventDefault();
    void this.send(shareCode);
  }

  private async send(way: typeof shareCode): Promise<void> {
    const shared = this.shared();
    const undo = this.rounds.markSent(this.key);
    if (await way(this.services.notices, shared)) this.close();
    else undo();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-send-round': BbSendRound;
  }
}
