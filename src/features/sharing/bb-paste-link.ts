import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { GameHistory } from '../../service/game-history.ts';
import { historyContext, navigationContext } from '../../ui/contexts.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { causeOf, readShared } from './read.ts';
import { show } from './receive.ts';

/** An installed app on iOS is never handed links. A field needs no permission, unlike reading the clipboard. */
@customElement('bb-paste-link')
export class BbPasteLink extends MenuDialog {
  static override styles = [
    MenuDialog.styles,
    css`[role="alert"]:empty { margin-top: -12px; } [role="alert"] { color: var(--gold); }`,
  ];

  protected readonly heading = 'Colar link';
  protected override readonly size = 'brief';

  @consume({ context: historyContext }) private history!: GameHistory;
  @consume({ context: navigationContext }) private navigation!: Navigation;
  @state() private problem = '';

  protected renderBody(): TemplateResult {
    return html`
      <label for="text">Cole aqui o link de um desafio ou de um replay. Pode ser a conversa inteira.</label>
      <textarea id="text" autofocus autocapitalize="off" spellcheck="false" @input=${this.followInput}></textarea>
      <p role="alert" .textContent=${this.problem}></p>
      <button class="primary" @click=${this.openText}>Abrir</button>
    `;
  }

  private followInput({ inputType }: InputEvent): void {
    this.problem = '';
    if (inputType === 'insertFromPaste') void this.openText();
  }

  private async openText(): Promise<void> {
    const text = this.renderRoot.querySelector('textarea')?.value.trim();
    const shared = text ? await readShared(text) : undefined;
    if (!this.isConnected) return;
    if (!shared || 'fault' in shared) {
      this.problem = shared ? causeOf(shared, shared.kind ? 'link' : 'texto') : 'Cole o link no campo acima.';
    } else {
      this.close();
      await show({ history: this.history, notices: this.services.notices, navigation: this.navigation }, shared);
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-paste-link': BbPasteLink;
  }
}
