import { html, type TemplateResult, unsafeCSS } from 'lit';
import { type Challenge, encodeChallenge, type Run } from '../../replay/challenge-code.ts';
import { MAX_NICKNAME_LENGTH, tidyNickname } from '../../replay/nickname.ts';
import { attemptNumber, noteSent } from '../../service/challenges.ts';
import type { App } from '../../ui/app.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import { goesAsFile, type Shared, shareCode } from '../../ui/share-code.ts';
import { countOf } from '../../ui/text.ts';
import styles from './bb-send-challenge.css?inline';
import card from './card.css?inline';
import { piecesView, scoreView } from './card.ts';

/** Shows a challenge as the friend will see it, takes a nickname, and sends it. */
export class BbSendChallenge extends MenuDialog {
  static override properties = { challenge: { state: true } };
  static override styles = [MenuDialog.styles, unsafeCSS(card), unsafeCSS(styles)];

  protected readonly heading: string;
  protected override readonly size = 'brief';

  private challenge: Challenge;
  private readonly firstNickname = tidyNickname(this.app.preferences.value.nickname);
  private readonly isReply: boolean;

  constructor(app: App, run: Run, gameId: string) {
    super(app);
    const { id, rival } = app.service.match;
    this.isReply = id === gameId && rival?.challenger?.isOwn === false;
    this.heading = this.isReply ? 'Devolver o desafio' : 'Desafiar alguém';
    this.challenge = { ...run, nickname: this.firstNickname, attempt: attemptNumber(app.store, run, gameId) };
  }

  protected renderBody(): TemplateResult {
    const shared = this.shared();
    return html`
      <form @submit=${this.send}>
        <div class="patch stitched">${scoreView(this.challenge)} ${piecesView(this.challenge.seed)}</div>
        <p class="message">“${shared.message}” ${goesAsFile(shared) ? 'Vai como arquivo.' : ''}</p>
        <label>
          Seu apelido (opcional)
          <input autocomplete="nickname" enterkeyhint="send" spellcheck="false" maxlength=${MAX_NICKNAME_LENGTH} value=${this.firstNickname} @input=${this.rename} />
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
    this.app.preferences.change({ nickname });
  }

  private async send(event: Event): Promise<void> {
    event.preventDefault();
    const shared = this.shared();
    // Before the share sheet, because a phone may end this page while another app is in front.
    noteSent(this.app.store, shared.code);
    if (await shareCode(this.app, shared)) this.close();
  }
}

customElements.define('bb-send-challenge', BbSendChallenge);
