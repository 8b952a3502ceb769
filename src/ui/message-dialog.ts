import { customElement } from 'lit/decorators.js';
import type { App } from './app.ts';
import { MenuDialog } from './dialog.ts';

@customElement('bb-message')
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

export function showMessage(app: App, heading: string, content: unknown): void {
  new BbMessage(app, heading, content).show();
}
