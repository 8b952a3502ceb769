import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Settings } from '../../model/settings.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import { folded } from '../../ui/fields.ts';
import './bb-key-list.ts';
import './bb-pad-list.ts';
import { aboutGroup, deadZoneField, gameGroup, screenGroup, soundGroup, touchGroup } from './groups.ts';
import { SettingFields } from './setting-fields.ts';
import { zSwitch } from './z-switch.ts';

@customElement('bb-settings')
export class BbSettings extends MenuDialog {
  /** The part to open at, if not the top. */
  @property() at: 'controls' | undefined;

  protected readonly heading = 'Ajustes';
  private fields!: SettingFields;
  /** Read once: unfolding on the Enter that presses its heading would fold it again. */
  private keyboardWasUsed = false;
  /** Undoes a reset, until the next change: one stray tap must not cost a whole remapping. */
  @state() private reset: { undo: () => void; to: Settings } | undefined;

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.fields = new SettingFields(this.preferences);
    this.keyboardWasUsed = this.services.keyboardUsed.value;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.at !== 'controls') return;
    const first = this.renderRoot.querySelector<HTMLElement>('[name="touch"]:checked');
    first?.focus({ preventScroll: true });
    first?.closest('section')?.scrollIntoView();
  }

  protected renderBody(): unknown {
    const { fields } = this;
    const undo = this.reset?.to === this.preferences.value ? this.reset.undo : undefined;
    return [
      gameGroup(fields, this.service.current.game.pace),
      soundGroup(fields),
      touchGroup(fields),
      screenGroup(fields),
      this.renderDevices(),
      aboutGroup(),
      html`
        <div>
          <div class="buttons">
            <button .textContent=${undo ? 'Desfazer a restauração' : 'Restaurar padrões'} @click=${() => this.restore(undo)}></button>
          </div>
          <p class="status" role="status" .textContent=${undo ? 'Os ajustes voltaram ao padrão.' : ''}></p>
        </div>
      `,
    ];
  }

  /** Most players have only a phone, so this stays folded until a key or a pad has been used. */
  private renderDevices(): TemplateResult {
    return html`
      <details class="card" ?open=${this.keyboardWasUsed || !!this.services.padLayout.value}>
        <summary>Teclado e controle</summary>
        ${folded('Teclas', html`<bb-key-list></bb-key-list>`)}
        ${zSwitch(this.preferences)}
        ${folded('Botões do controle', html`<bb-pad-list></bb-pad-list>`)}
        ${deadZoneField(this.fields)}
      </details>
    `;
  }

  private restore(undo: (() => void) | undefined): void {
    undo?.();
    this.reset = undo ? undefined : { undo: this.preferences.reset(), to: this.preferences.value };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-settings': BbSettings;
  }
}
