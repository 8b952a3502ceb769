import { consume } from '@lit/context';
import { html, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Backups } from '../../service/backups.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import { switchRow } from '../../ui/fields.ts';
import { backupStatus } from './backup-status.ts';
import styles from './bb-erase.css?inline';
import { backupsContext } from './context.ts';
import { exportBackup } from './export.ts';

/** Confirms “Apagar meus dados”, and offers a backup first. */
@customElement('bb-erase')
export class BbErase extends MenuDialog {
  static override styles = [MenuDialog.styles, unsafeCSS(styles)];

  @consume({ context: backupsContext }) private backups!: Backups;
  @state() private status = '';
  /** A second step, so that neither a double tap nor a repeated key can erase. */
  @state() private isConfirmed = false;

  protected readonly heading = 'Apagar meus dados';
  protected override readonly size = 'brief';

  protected renderBody(): TemplateResult {
    return html`
      <p>Recordes, partidas, rodadas e ajustes somem deste aparelho. Só um backup os traz de volta.</p>
      <button class="primary" autofocus @click=${this.export}>Exportar backup</button>
      ${backupStatus(this.backups, this.status)}
      ${switchRow('Quero apagar tudo', this.isConfirmed, this.toggleConfirmation)}
      <div class="buttons">
        <button @click=${this.close}>Cancelar</button>
        <button ?disabled=${!this.isConfirmed || this.backups.isBusy} @click=${this.erase}>Apagar</button>
      </div>
    `;
  }

  private readonly toggleConfirmation = (): void => {
    this.isConfirmed = !this.isConfirmed;
  };

  private async export(): Promise<void> {
    if (this.backups.isBusy) return;
    this.status = 'Preparando o backup…';
    this.status = await exportBackup(this.backups);
  }

  private erase(): void {
    this.status = 'Apagando…';
    void this.backups.eraseAll();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-erase': BbErase;
  }
}
