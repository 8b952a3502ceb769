import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement } from 'lit/decorators.js';
import { roundName } from '../model/round-name.ts';
import { isSilent } from '../model/settings.ts';
import { tap } from '../ui/action-events.ts';
import { AppElement } from '../ui/app-element.ts';
import { muteButton } from '../ui/buttons.ts';
import type { Navigation } from '../ui/navigation.ts';
import { sharedStyles } from '../ui/styles.ts';
import { countOf, formatNumber } from '../ui/text.ts';
import styles from './bb-menu.css?inline';

const ICONS = {
  Ajustes: 'M3 7h10m4 0h4M3 17h4m4 0h10M15 4v6M9 14v6',
  Estatísticas: 'M5 20v-7m7 7V4m7 16V9',
  Rodadas: 'M7 4h10v6a5 5 0 01-10 0zM7 6H3q0 5 4 5m10-5h4q0 5-4 5m-5 4v5m-4 0h8',
};

/** The ways to other screens, and what the app offers just now. It has no box of its own: the overlay places each. */
@customElement('bb-menu')
export class BbMenu extends AppElement {
  static override styles = [sharedStyles, unsafeCSS(styles)];

  protected override render(): TemplateResult {
    const { offline, installer, loader } = this.services;
    const applyUpdate = offline.applyUpdate.value;
    return html`
      <div class="ways">
        ${this.renderWay('Ajustes', (to) => to.openSettings())}
        ${this.renderWay('Estatísticas', (to) => to.openStatistics())}
        ${this.renderWay('Rodadas', (to) => to.openRounds())}
        ${this.renderWaiting()}
        ${muteButton(isSilent(this.preferences.value), tap(this, 'mute'), 'Silenciar')}
        <small role="status" .textContent=${this.loadingText()}></small>
      </div>
      <div class="offers">
        ${installer.isOffered ? html`<button @click=${() => loader.open((to) => to.install())}>Instalar</button>` : nothing}
        ${applyUpdate ? html`<button @click=${applyUpdate}>Atualizar</button>` : nothing}
        ${loader.canReload.value ? html`<button @click=${() => location.reload()}>Recarregar</button>` : nothing}
      </div>
    `;
  }

  protected override updated(): void {
    this.screens.restoreFocus();
  }

  private renderWay(name: keyof typeof ICONS, open: (navigation: Navigation) => void): TemplateResult {
    return html`
      <button @click=${() => this.services.loader.open(open)}>
        <svg class="sign" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>${name}
      </button>
    `;
  }

  /** Goes back to the one waiting game, or opens the list of several. The newest one's score stands for an icon. */
  private renderWaiting(): unknown {
    const { service, loader } = this.services;
    const [newest, ...others] = service.waiting;
    if (!newest) return nothing;
    const more = others.length > 0 ? ` e mais ${countOf(others.length, 'partida')}` : '';
    const round = newest.round ? ` · ${roundName(newest.round.seed)}` : '';
    const press = (): void => (more ? loader.open((to) => to.openWaitingGames()) : service.switchTo(newest.id));
    return html`
      <button class="waiting" title=${countOf(newest.game.score, 'ponto') + (more || round)} @click=${press}>
        <b aria-hidden="true" .textContent=${formatNumber(newest.game.score) + (more && '…')}></b>
        <span><span class="unseen">Voltar à </span>minha partida</span>
      </button>
    `;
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
