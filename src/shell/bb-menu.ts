import { consume } from '@lit/context';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Screens } from '../input/screen.ts';
import { installerContext, loaderContext, offlineContext, resultGuardContext, screensContext } from '../ui/contexts.ts';
import type { FeatureLoader } from '../ui/feature-loader.ts';
import type { Navigation } from '../ui/navigation.ts';
import { select } from '../ui/select.ts';
import { sharedStyles } from '../ui/styles.ts';

/** The buttons that the pause and the result both end with. It has no box of its own: they join that screen's row. */
@customElement('bb-menu')
export class BbMenu extends LitElement {
  static override styles = [
    sharedStyles,
    css`
      :host,
      fieldset.choices {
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

  @consume({ context: loaderContext }) private loader!: FeatureLoader;
  @consume({ context: screensContext }) private screens!: Screens;

  private readonly isGuarded = select(this, resultGuardContext, ({ value }) => value);
  private readonly canInstall = select(this, installerContext, ({ value }) => value);
  private readonly applyUpdate = select(this, offlineContext, ({ applyUpdate }) => applyUpdate);
  private readonly isLoaded = select(this, loaderContext, ({ isLoaded }) => isLoaded);
  private readonly isAwaited = select(this, loaderContext, ({ isAwaited }) => isAwaited);
  private readonly canReload = select(this, loaderContext, ({ canReload }) => canReload);

  protected override render(): TemplateResult {
    const open = (request: (navigation: Navigation) => void) => (): void => this.loader.open(request);
    const applyUpdate = this.applyUpdate();
    return html`
      <fieldset class="choices" role="none" ?disabled=${this.isGuarded()}>
        <button class="quiet" @click=${open((to) => to.openSettings())}>Ajustes</button>
        <div class="choices">
          <button class="quiet" @click=${open((to) => to.openStatistics())}>Estatísticas</button>
          ${this.isLoaded() ? html`<bb-round-buttons></bb-round-buttons>` : nothing}
          ${this.canInstall() ? html`<button class="quiet offer" @click=${open((to) => to.install())}>Instalar</button>` : nothing}
          ${applyUpdate ? html`<button class="quiet offer" @click=${applyUpdate}>Atualizar</button>` : nothing}
          ${this.canReload() ? html`<button class="quiet offer" @click=${() => location.reload()}>Recarregar</button>` : nothing}
        </div>
        <small role="status" .textContent=${this.loadingText()}></small>
      </fieldset>
    `;
  }

  protected override updated(): void {
    this.screens.restoreFocus();
  }

  private loadingText(): string {
    if (this.canReload()) return 'Uma parte do jogo não chegou. Ao recarregar, sua partida continua.';
    return this.isAwaited() ? 'Carregando… Abre assim que o sinal deixar.' : '';
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-menu': BbMenu;
  }
}
