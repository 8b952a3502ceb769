import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { AppElement } from './app-element.ts';
import type { Navigation } from './navigation.ts';
import { sharedStyles } from './styles.ts';

/** The buttons that the pause and the result both end with. It has no box of its own: they join that screen's row. */
@customElement('bb-menu')
export class BbMenu extends AppElement {
  static override styles = [
    sharedStyles,
    css`
      :host,
      .all.choices {
        display: contents;
      }

      .choices .quiet {
        padding-inline: 3px;
        font-size: var(--menu-font-size);
      }

      /* These go to a second row together, so that the last is not left alone on it. */
      div.choices {
        flex: 2 1 auto;
      }

      .choices > small {
        color: var(--gold);
      }

      .choices > small:empty {
        position: absolute;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const open = (request: (navigation: Navigation) => void) => (): void => this.services.loader.open(request);
    const applyUpdate = this.services.offline.applyUpdate.value;
    return html`
      <div class="choices all">
        <button class="quiet" @click=${open((to) => to.openSettings())}>Ajustes</button>
        <div class="choices">
          <button class="quiet" @click=${open((to) => to.openStatistics())}>Estatísticas</button>
          ${this.services.loader.isLoaded ? html`<bb-round-buttons></bb-round-buttons>` : nothing}
          ${this.services.installer.isOffered ? html`<button class="quiet offer" @click=${open((to) => to.install())}>Instalar</button>` : nothing}
          ${applyUpdate ? html`<button class="quiet offer" @click=${applyUpdate}>Atualizar</button>` : nothing}
          ${this.services.loader.canReload.value ? html`<button class="quiet offer" @click=${() => location.reload()}>Recarregar</button>` : nothing}
        </div>
        <small role="status" .textContent=${this.loadingText()}></small>
      </div>
    `;
  }

  protected override updated(): void {
    this.screens.restoreFocus();
  }

  private loadingText(): string {
    if (this.services.loader.canReload.value)
      return 'Uma parte do jogo não chegou. Ao recarregar, sua partida continua.';
    return this.services.loader.isAwaited ? 'Carregando… Abre assim que o sinal deixar.' : '';
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-menu': BbMenu;
  }
}
