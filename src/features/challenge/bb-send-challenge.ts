import { consume } from '@lit/context';
import { html, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type Challenge, encodeChallenge } from '../../replay/challenge-code.ts';
import { MAX_NICKNAME_LENGTH, tidyNickname } from '../../replay/nickname.ts';
import { noteSent } from '../../service/challenges.ts';
import type { Preferences } from '../../service/preferences.ts';
import type { Store } from '../../storage/store.ts';
import { noticesContext, preferencesContext, storeContext } from '../../ui/contexts.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import type { Notices } from '../../ui/notices.ts';
import { goesAsFile, type Shared, shareCode } from '../../ui/share-code.ts';
import { countOf } from '../../ui/text.ts';
import styles from './bb-send-challenge.css?inline';
import card from './card.css?inline';
import { piecesView, scoreView } from './card.ts';

/** Shows a challenge as the friend will see it, takes a nickname, and sends it. */
@customElement('bb-send-challenge')
export class BbSendChallenge extends MenuDialog {
  static override styles = [MenuDialog.styles, unsafeCSS(card), unsafeCSS(styles)];

  @property({ attribute: false }) challenge!: Challenge;
  /** Whether it answers a friend's challenge. */
  @property({ type: Boolean }) isReply = false;
  @consume({ context: preferencesContext }) private preferences!: Preferences;
  @consume({ context: storeContext }) private store!: Store;
  @consume({ context: noticesContext }) private notices!: Notices;

  protected override readonly size = 'brief';

  protected get heading(): string {
    return this.isReply ? 'Devolver o desafio' : 'Desafiar alguém';
  }

  protected renderBody(): TemplateResult {
    const shared = this.shared();
    return html`
      <form @submit=${this.send}>
        <div class="patch stitched">${scoreView(this.challenge)} ${piecesView(this.challenge.seed)}</div>
        <p class="message">“${shared.message}” ${goesAsFile(shared) ? 'Vai como arquivo.' : ''}</p>
        <label>
          Seu apelido (opcional)
          <input autocomplete="nickname" enterkeyhint="send" spellcheck="false" maxlength=${MAX_NICKNAME_LENGTH} value=${this.challenge.nickname} @input=${this.rename} />
        </label>
        <button class="primary" autofocus>Enviar desafio</button>
      </form>
    `;
  }

  private shared(): Shared {
    const { score } = this.challenge;
    const points = countOf(score, 'ponto');
    const message = this.isReply
      ? `Aceitei o desafio e fiz ${points} no Blocos de Bolso. Sua vez!`
      : `Fiz ${points} no Blocos de Bolso. Consegue fazer mais, com as mesmas peças?`;
    return { message, code: encodeChallenge(this.challenge), name: `desafio-${score}` };
  }

  private rename({ target }: Event): void {
    const nickname = tidyNickname((target as HTMLInputElement).value);
    this.challenge = { ...this.challenge, nickname };
    this.preferences.change({ nickname });
  }

  private async send(event: Event): Promise<void> {
    event.preventDefault();
    const shared = this.shared();
    // Before the share sheet, because a phone may end this page while another app is in front.
    noteSent(this.store, shared.code);
    if (await shareCode(this.notices, shared)) this.close();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-send-challenge': BbSendChallenge;
  }
}
