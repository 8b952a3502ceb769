import { customElement, property } from 'lit/decorators.js';
import { MenuDialog, openDialog } from './dialog.ts';

/** A heading and a few words. */
@customElement('bb-message')
export class BbMessage extends MenuDialog {
  @property() heading = '';
  @property({ attribute: false }) content: unknown;

  protected override readonly size = 'brief';

  protected renderBody(): unknown {
    return this.content;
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
