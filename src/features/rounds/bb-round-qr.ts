import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { othersIn } from '../../model/season/leaderboard.ts';
import type { SeasonView } from '../../model/season/view.ts';
import { appAddress } from '../../platform/incoming-links.ts';
import type { Placements } from '../../replay/coded-placements.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import styles from './bb-round-qr.css?inline';
import { pathOf, qrOf } from './qr.ts';

/** The standard's white border, in modules. */
const QUIET_ZONE = 4;

/** A season's link as a QR code, for a friend on the next seat. */
@customElement('bb-round-qr')
export class BbRoundQr extends MenuDialog {
  static override styles = [MenuDialog.styles, unsafeCSS(styles)];

  @property({ attribute: false }) season!: SeasonView;
  @property({ attribute: false }) placements: Placements | undefined;
  /** Called when the player says that it was read. */
  @property({ attribute: false }) done!: () => void;

  protected readonly heading = 'QR code';

  protected renderBody(): TemplateResult {
    const qr = qrOf(appAddress(), this.season, this.placements);
    if (!qr) return html`<p>O endereço do jogo é longo demais para um QR code. Use “Enviar” ou “Copiar”.</p>`;
    const side = qr.code.size + 2 * QUIET_ZONE;
    const [rows, all] = [qr.link.rows.length, othersIn(this.season.standings).length + 1];
    const finish = (): void => {
      this.close();
      this.done();
    };
    return html`
      <svg class="qr" role="img" aria-label="QR code com o link da rodada" viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}" shape-rendering="crispEdges">
        <path d=${pathOf(qr.code)} />
      </svg>
      <div class="words">
        <p>Peça para apontarem a câmera.</p>
        <small>Sem internet, só abre em celular que já tem o jogo.</small>
        ${rows < all ? html`<small>Couberam ${rows} das ${all} pessoas.</small>` : nothing}
        <button class="primary" autofocus @click=${finish}>Pronto, já leram</button>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-round-qr': BbRoundQr;
  }
}
