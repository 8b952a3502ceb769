import { consume } from '@lit/context';
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { StoredSettings } from '../../model/settings.ts';
import { readFile } from '../../platform/read-file.ts';
import { type Backups, MAX_BACKUP_BYTES } from '../../service/backups.ts';
import { AppElement } from '../../ui/app-element.ts';
import { menuStyles, openDialog } from '../../ui/dialog.ts';
import { backupStatus } from './backup-status.ts';
import './bb-erase.ts';
import { fileButton, switchRow } from '../../ui/fields.ts';
import { backupsContext } from './context.ts';
import { canSendBackup, exportBackup, sendBackup } from './export.ts';
import { importText, refusalText } from './words.ts';

/** Where a backup's settings and the player's own choices differ, one switch goes from either side to the other. */
interface SettingsOffer {
  readonly isAccepted: boolean;
  readonly otherSide: StoredSettings;
}

/** The part of “Ajustes” that exports, imports and erases. */
@customElement('bb-backup')
export class BbBackup extends AppElement {
  static override styles = [menuStyles, css`.status + div { margin-block: 12px 16px; }`];

  @consume({ context: backupsContext }) private backups!: Backups;
  @state() private status = '';
  @state() private offer: SettingsOffer | undefined;

  protected override render(): TemplateResult {
    const { offer } = this;
    return html`
      <b>Seus dados</b>
      <small id="help">Um backup leva recordes, partidas, rodadas e ajustes para outro aparelho, ou do navegador para o jogo instalado.</small>
      <div class="buttons">
        <button aria-describedby="help" @click=${this.export}>Exportar</button>
        ${fileButton('Importar', (file) => this.import(file))}
        ${canSendBackup() ? html`<button @click=${this.send}>Enviar backup</button>` : nothing}
      </div>
      ${backupStatus(this.backups, this.status)}
      ${offer ? switchRow('Usar os ajustes do backup', offer.isAccepted, () => this.switchSettings(offer)) : nothing}
      <div class="buttons"><button @click=${() => openDialog('bb-erase')}>Apagar meus dados</button></div>
    `;
  }

  protected override updated(changed: PropertyValues): void {
    // This is the end of a long dialog, so what appears here may be out of view.
    if (this.status && changed.has('status')) this.scrollIntoView({ block: 'nearest' });
  }

  private async export(): Promise<void> {
    if (this.backups.isBusy) return;
    this.status = 'Preparando o backup…';
    this.status = await exportBackup(this.backups);
  }

  private async send(): Promise<void> {
    if (this.backups.isBusy) return;
    this.status = 'Preparando o backup…';
    this.status = await sendBackup(this.backups);
  }

  private async import(file: File): Promise<void> {
    if (this.backups.isBusy) return;
    this.status = 'Importando…';
    this.offer = undefined;
    const read = await readFile(file, MAX_BACKUP_BYTES);
    const report = typeof read === 'string' ? read : await this.backups.import(read.text);
    if (typeof report === 'string') {
      this.status = refusalText(report);
      return;
    }
    this.status = importText(report);
    if (Object.keys(report.heldSettings).length > 0) this.offer = { isAccepted: false, otherSide: report.heldSettings };
  }

  private async switchSettings({ isAccepted, otherSide }: SettingsOffer): Promise<void> {
    this.offer = { isAccepted: !isAccepted, otherSide: await this.backups.replaceSettings(otherSide) };
    this.status = isAccepted ? 'Seus ajustes voltaram.' : 'Agora valem os ajustes do backup.';
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-backup': BbBackup;
  }
}
