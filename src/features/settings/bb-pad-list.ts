import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { padBindings } from '../../input/pad-layout.ts';
import { replaceControl } from '../../input/remap.ts';
import type { Screen } from '../../input/screen.ts';
import type { Action } from '../../model/bindings.ts';
import { STANDARD } from '../../model/bindings.ts';
import { select } from '../../ui/selection.ts';
import { ACTION_NAMES, padControlName } from './control-names.ts';
import { RemapList } from './remap-list.ts';

/** Every button is a possible answer, so a player with only the pad gives up by waiting. */
const WAIT_MS = 6000;

@customElement('bb-pad-list')
export class BbPadList extends RemapList {
  private readonly connected = select(this, this.app.padLayout, () => this.app.padLayout.value);

  private get layout(): string {
    return this.connected() ?? STANDARD;
  }

  protected override render(): TemplateResult {
    if (!this.connected()) return html`<small>Conecte um controle e aperte um botão dele.</small>`;
    const help =
      this.layout === STANDARD
        ? 'Nos menus, A sempre confirma e B volta.'
        : 'Este controle não segue o padrão: ensine cada botão. Nos menus, “Girar” confirma e “Girar ao contrário” volta.';
    return html`<small>${help}</small>${this.renderRows()}`;
  }

  protected renderRow(action: Action): TemplateResult {
    const name = ACTION_NAMES[action];
    const isWaiting = this.waitingFor === action;
    return html`
      <span>${name}<small>${this.namesOf(padBindings(this.settings(), this.layout)[action])}</small></span>
      <div class="controls">
        <button class=${isWaiting ? 'primary' : ''} aria-label="Trocar o botão de ${name}" aria-pressed=${isWaiting} @click=${() => this.toggleWaiting(action, 'Aperte o novo botão, ou espere para cancelar.')}>Trocar</button>
      </div>
    `;
  }

  protected listen(action: Action): Pick<Screen, 'pad' | 'closed'> {
    const timer = setTimeout(() => this.stopWaiting(), WAIT_MS);
    return { pad: (control) => this.bind(action, control), closed: () => clearTimeout(timer) };
  }

  private namesOf(controls: readonly string[]): string {
    return controls.map((control) => padControlName(this.layout, control)).join(', ') || 'Nenhum botão';
  }

  private bind(action: Action, control: string): void {
    const settings = this.settings();
    const name = this.namesOf([control]);
    const remapping = replaceControl(padBindings(settings, this.layout), action, control);
    this.stopWaiting();
    if (!remapping) {
      this.say(action, `${name} é o único botão de outra ação. Troque o dela primeiro.`);
      return;
    }
    const { bindings, takenFrom } = remapping;
    this.app.preferences.change({ pads: { ...settings.pads, [this.layout]: bindings } });
    const conflict = takenFrom
      ? ` Era de “${ACTION_NAMES[takenFrom]}”, que fica com ${this.namesOf(bindings[takenFrom])}.`
      : '';
    this.say(action, `Agora é ${name}.${conflict}`);
  }
}
