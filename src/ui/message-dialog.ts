import { html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import './bb-spoken.ts';
import type { BbSpoken } from './bb-spoken.ts';
import { MenuDialog, openDialog } from './dialog.ts';

/** A heading and a few words. */
@customElement('bb-message')
export class BbMessage extends MenuDialog {
  @property() heading = '';
  @property({ attribute: false }) content: unknown;

  @query('bb-spoken') private spoken!: BbSpoken;

  protected override readonly size = 'brief';

  protected renderBody(): unknown {
    return html`${this.content}<bb-spoken></bb-spoken>`;
  }

  /** The focus is on “Fechar”, which says nothing of why the dialog came up. */
  protected override firstUpdated(): void {
    this.spoken.text = this.spoken.parentElement?.textContent?.trim() ?? '';
  }
}

export function showMessage(heading: string, content: unknown): void {
  openDialog('bb-message', { heading, content });
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-message': BbMessage;
  }
}
