import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { readFile } from '../../platform/read-file.ts';
import { download } from '../../platform/share.ts';
import { collectBackup, mergeBackup } from '../../storage/backup.ts';
import { type BackupFault, MAX_BACKUP_BYTES, readBackup, writeBackup } from '../../storage/backup-file.ts';
import type { App } from '../../ui/app.ts';
import { menuStyles } from '../../ui/dialog.ts';
import { fileButton } from '../../ui/fields.ts';
import { countOf } from '../../ui/text.ts';

const REFUSALS: Readonly<Record<BackupFault | 'unreadable' | 'unsaved', string>> = {
  empty: 'Este arquivo está vazio.',
  tooBig: 'Este arquivo é grande demais: um backup tem no máximo 5 MB.',
  foreign: 'Este arquivo não é um backup do Blocos de Bolso.',
  cut: 'Este arquivo está incompleto: falta o final. Exporte ou envie de novo.',
  damaged: 'Este backup foi alterado ou está danificado.',
  newer: 'Este backup é de uma versão mais nova do jogo. Atualize e tente de novo.',
  unreadable: 'Não foi possível ler o arquivo. Baixe-o para o aparelho e tente de novo.',
  unsaved: 'Não foi possível salvar: o armazenamento está cheio, bloqueado ou em uso por uma versão mais nova.',
};

@customElement('bb-backup')
export class BbBackup extends LitElement {
  static override styles = menuStyles;

  @state() private status = '';

  constructor(private readonly app: App) {
    super();
  }

  protected override render(): TemplateResult {
    return html`
      <b>Backup</b>
      <small>Leve recordes, ajustes e estatísticas para outro aparelho, ou do navegador para o jogo instalado.</small>
      <div class="buttons">
        <button @click=${this.export}>Exportar</button>
        ${fileButton('Importar', (file) => this.import(file))}
      </div>
      <p class="status" role="status" .textContent=${this.status}></p>
    `;
  }

  private export(): void {
    // Swedish dates read year-month-day, so backups sort by name.
    const name = `blocos-de-bolso-${new Date().toLocaleDateString('sv')}.json`;
    download(new File([writeBackup(collectBackup(this.app.store))], name, { type: 'application/json' }));
    this.status = `Backup exportado: ${name}`;
  }

  private async import(file: File): Promise<void> {
    this.status = '';
    const bytes = await readFile(file, MAX_BACKUP_BYTES);
    const backup = typeof bytes === 'string' ? bytes : readBackup(bytes);
    if (typeof backup === 'string' || !mergeBackup(this.app.store, backup)) {
      this.status = `${REFUSALS[typeof backup === 'string' ? backup : 'unsaved']} Nada foi alterado.`;
      return;
    }
    this.app.preferences.refresh();
    this.app.service.refresh();
    const warning =
      backup.badSettings > 0 ? ` Ajustes inválidos no arquivo, trocados pelo padrão: ${backup.badSettings}.` : '';
    this.status = `Backup importado: recordes, ajustes e ${countOf(backup.history.games.length, 'partida')}.${warning}`;
  }
}
