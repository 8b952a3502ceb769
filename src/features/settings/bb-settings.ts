import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { DEFAULT_SETTINGS, type Settings } from '../../model/settings.ts';
import type { App } from '../../ui/app.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import { folded } from '../../ui/fields.ts';
import { select } from '../../ui/selection.ts';
import { BbKeyList } from './bb-key-list.ts';
import { BbPadList } from './bb-pad-list.ts';
import { BbThemePicker } from './bb-theme-picker.ts';
import { aboutGroup, deadZoneField, gameGroup, screenGroup, soundGroup, touchGroup } from './groups.ts';
import { SettingFields } from './setting-fields.ts';
import { zSwitch } from './z-switch.ts';

export class BbSettings extends MenuDialog {
  static override properties = { reset: { state: true } };
  protected readonly heading = 'Ajustes';
  private readonly settings = select(this, this.app.preferences, () => this.app.preferences.value);
  private readonly fields = new SettingFields(this.app.preferences);
  private readonly themePicker = new BbThemePicker(this.app.preferences);
  private readonly keyList = new BbKeyList(this.app);
  private readonly padList = new BbPadList(this.app);
  /** Read once: unfolding on the Enter that presses its heading would fold it again. */
  private readonly keyboardUsed = this.app.keyboardUsed.value;
  private readonly padUsed = select(this, this.app.padLayout, () => !!this.app.padLayout.value);
  /** What a reset replaced, until the next change: one stray tap must not cost a whole remapping. */
  private reset: { from: Settings; to: Settings } | undefined;

  /** `sections` come from other features. */
  constructor(
    app: App,
    private readonly sections: readonly unknown[],
  ) {
    super(app);
  }

  protected renderBody(): unknown {
    const { fields } = this;
    const undo = this.reset?.to === this.settings() ? this.reset.from : undefined;
    // Two buttons in turn, so that a double tap cannot press the second.
    const button = html`<button id="restore" @click=${() => this.restore(undo)}>${undo ? 'Desfazer a restauração' : 'Restaurar padrões'}</button>`;
    return [
      gameGroup(fields, this.app.service.match.game.pace, this.themePicker),
      soundGroup(fields),
      touchGroup(fields),
      screenGroup(fields),
      this.renderDevices(),
      aboutGroup(this.sections),
      html`
        <div>
          <div class="buttons">${keyed(!undo, button)}</div>
          <p class="status" role="status" .textContent=${undo ? 'Os ajustes voltaram ao padrão.' : ''}></p>
        </div>
      `,
    ];
  }

  /** Most players have only a phone, so this stays folded until a key or a pad has been used. */
  private renderDevices(): TemplateResult {
    return html`
      <details class="card" ?open=${this.keyboardUsed || this.padUsed()}>
        <summary>Teclado e controle</summary>
        ${folded('Teclas', this.keyList)}
        ${zSwitch(this.app.preferences)}
        ${folded('Botões do controle', this.padList)}
        ${deadZoneField(this.fields)}
      </details>
    `;
  }

  /** Restores the defaults or, given what they replaced, that. */
  private restore(undo: Settings | undefined): void {
    const from = this.settings();
    const { gestureHintSeen, calmOffered } = from;
    this.app.preferences.change(undo ?? { ...DEFAULT_SETTINGS, gestureHintSeen, calmOffered });
    this.reset = undo ? undefined : { from, to: this.settings() };
    this.performUpdate();
    this.renderRoot.querySelector<HTMLElement>('#restore')?.focus();
  }
}

customElements.define('bb-settings', BbSettings);
