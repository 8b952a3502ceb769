import { customElement } from 'lit/decorators.js';
import { MenuDialog } from './menu-dialog.ts';

@customElement('bb-message')
class BbMessage extends MenuDialog {
  heading = '';
  content: unknown;
  protected override readonly size = 'brief';

  protected renderBody(): unknown {
    return this.content;
  }
}

export function showMessage(heading: string, content: unknown): void {
  Object.assign(new BbMessage(), { heading, content }).show();
}
