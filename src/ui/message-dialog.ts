import type { App } from './app.ts';
import { MenuDialog } from './dialog.ts';

class BbMessage extends MenuDialog {
  protected override readonly size = 'brief';

  constructor(
    app: App,
    protected readonly heading: string,
    private readonly content: unknown,
  ) {
    super(app);
  }

  protected renderBody(): unknown {
    return this.content;
  }
}

customElements.define('bb-message', BbMessage);

export function showMessage(app: App, heading: string, content: unknown): void {
  new BbMessage(app, heading, content).show();
}
