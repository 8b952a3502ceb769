import { consume } from '@lit/context';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { StoredSettings } from '../../model/settings.ts';
import { readFile } from '../../platform/read-file.ts';
import { saveFile } from '../../platform/share.ts';
import type { GameService } from '../../service/game-service.ts';
import { collectBackup, mergeBackup, replaceSettings } from '../../storage/backup.ts';
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from '../../storage/backup-file.ts';
import type { Store } from '../../storage/store.ts';
import { serviceContext, storeContext } from '../../ui/contexts.ts';
import { menuStyles } from '../../ui/dialog.ts';
import { fileButton, switchRow } from '../../ui/fields.ts';
import { exportText, importText, refusalText } from './words.ts';

/** Where a backup's settings and the player's own choices differ, one switch goes from either side to the other. */
interface SettingsOffer {
  readonly isAccepted: boolean;
  readonly otherSide: StoredSettings;
}

@customElement('bb-backup')
export class BbBackup extends LitElement {
  static override styles = [menuStyles, css`.status + div { margin-top: 12px; }`];

  @consume({ context: storeContext }) private store!: Store;
  @consume({ context: serviceContext }) private service!: GameService;
  @state() private status = '';
  @state() private offer: SettingsOffer | undefined;

  protected override render(): TemplateResult {
    const { offer } = this;
    return html`
      <b>Backup</b>
      <small>Leve recordes, ajustes, estatísticas e desafios para outro aparelho, ou do navegador para o jogo instalado.</small>
      <div class="buttons">
        <button @click=${this.export}>Exportar</button>
        ${fileButton('Importar', (file) => this.import(file))}
      </div>
      <p class="status" role="status" .textContent=${this.status}></p>
      ${offer ? switchRow('Usar os ajustes do backup', offer.isAccepted, () => this.switchSettings(offer)) : nothing}
    `;
  }

  protected override updated(): void {
    // This is the end of a long dialog, so what appears here may be out of view.
    if (this.status) this.scrollIntoView({ block: 'nearest' });
  }

  private async export(): Promise<void> {
    // Swedish dates read year-month-day, so backups sort by name.
    const name = `blocos-de-bolso-${new Date().toLocaleDateString('sv')}.json`;
    this.service.results.flush();
    const file = new File([writeBackup(collectBackup(this.store))], name, { type: 'application/json' });
    this.status = exportText(await saveFile(file), name);
  }

  private async import(file: File): Promise<void> {
    this.status = '';
    this.offer = undefined;
    const read = await readFile(file, MAX_BACKUP_BYTES);
    const backup = typeof read === 'string' ? read : readBackup(read.text);
    if (typeof backup === 'string') {
      this.status = refusalText(backup);
      return;
    }
    this.service.results.flush();
    const imported = mergeBackup(this.store, backup);
    this.service.reloadStorage();
    this.status = importText(imported, backup.damage);
    if (Object.keys(imported.heldSettings).length > 0)
      this.offer = { isAccepted: false, otherSide: imported.heldSettings };
  }

  private switchSettings({ isAccepted, otherSide }: SettingsOffer): void {
    const replaced = replaceSettings(this.store, otherSide);
    this.service.reloadStorage();
    if (replaced) {
      this.offer = { isAccepted: !isAccepted, otherSide: replaced };
      this.status = isAccepted ? 'Seus ajustes voltaram.' : 'Agora valem os ajustes do backup.';
    } else {
      this.status = 'Não foi possível salvar os ajustes: falta espaço ou permissão.';
      this.requestUpdate();
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-backup': BbBackup;
  }
}
