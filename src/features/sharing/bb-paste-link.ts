import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { navigationContext } from '../../ui/contexts.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { causeOf, type Found, readShared } from './read.ts';
import { show } from './receive.ts';

/** An installed app on iOS is never handed links. The field is for when the clipboard is refused, or has none. */
@customElement('bb-paste-link')
export class BbPasteLink extends MenuDialog {
  static override styles = [
    MenuDialog.styles,
    css`[role="alert"]:empty { margin-top: -12px; } [role="alert"] { color: var(--gold); }`,
  ];

  protected readonly heading = 'Colar link';
  protected override readonly size = 'brief';

  @consume({ context: navigationContext }) private navigation!: Navigation;
  @state() private problem = '';
  @query('textarea') private field!: HTMLTextAreaElement;

  protected renderBody(): TemplateResult {
    return html`
      <label for="text">Cole aqui o link de uma rodada ou de um replay. Pode ser a conversa inteira.</label>
      <textarea id="text" autofocus autocapitalize="off" spellcheck="false" @input=${this.followInput}></textarea>
      <p role="alert" .textContent=${this.problem}></p>
      <button class="primary" @click=${this.openText}>Abrir</button>
    `;
  }

  protected override async firstUpdated(): Promise<void> {
    const text = await navigator.clipboard?.readText?.().catch(() => '');
    const shared = text ? await readShared(text) : undefined;
    if (!shared || !this.isConnected || this.field.value) return;
    if (!('fault' in shared)) this.open(shared);
    // Whatever else was on the clipboard is none of the game's business.
    else if (shared.kind) this.problem = causeOf(shared, 'link');
  }

  private followInput({ inputType }: InputEvent): void {
    this.problem = '';
    if (inputType === 'insertFromPaste') void this.openText();
  }

  private async openText(): Promise<void> {
    const text = this.field.value.trim();
    const shared = text ? await readShared(text) : undefined;
    if (!this.isConnected) return;
    if (!shared || 'fault' in shared) {
      this.problem = shared ? causeOf(shared, shared.kind ? 'link' : 'texto') : 'Cole o link no campo acima.';
    } else this.open(shared);
  }

  private open(found: Found): void {
    this.close();
    show({ notices: this.services.notices, navigation: this.navigation }, found);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-paste-link': BbPasteLink;
  }
}
