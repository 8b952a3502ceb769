import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Rounds } from '../../service/rounds.ts';
import { AppElement } from '../../ui/app-element.ts';
import { navigationContext, roundsContext } from '../../ui/contexts.ts';
import { menuStyles } from '../../ui/dialog.ts';
import { fileButton, note } from '../../ui/fields.ts';
import type { Navigation } from '../../ui/navigation.ts';

/** The ways to open what no link can bring. Shared files tell their reader to look for it in the statistics. */
@customElement('bb-open-shared')
export class BbOpenShared extends AppElement {
  static override styles = menuStyles;

  @consume({ context: navigationContext }) private navigation!: Navigation;
  @consume({ context: roundsContext }) private rounds!: Rounds;

  protected override render(): TemplateResult {
    const { navigation } = this;
    return html`
      <section>
        <h3>Desafios</h3>
        <div class="buttons">
          ${this.rounds.all.length > 0 ? html`<button @click=${() => navigation.openRounds()}>Rodadas</button>` : nothing}
          <button @click=${() => navigation.pasteLink()}>Colar link</button>
          ${fileButton('Abrir replay', (file) => navigation.openSharedFile(file))}
        </div>
        ${note('Abra um desafio ou um replay que você recebeu por mensagem ou como arquivo.')}
      </section>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-open-shared': BbOpenShared;
  }
}
