import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { codeOf, isShortcut } from '../../input/keyboard.ts';
import { addKey, unbind } from '../../input/remap.ts';
import type { Screen } from '../../input/screen.ts';
import { type Action, RESERVED_KEYS } from '../../model/bindings.ts';
import { keyName, labelOf } from '../../ui/key-names.ts';
import { ACTION_NAMES } from './control-names.ts';
import { RemapList } from './remap-list.ts';

/** The browser's own keys, and those whose release some systems never report. */
const UNBINDABLE = /^(F\d+|CapsLock|NumLock|ContextMenu|PrintScreen|Unidentified|AltRight|)$/;

@customElement('bb-key-list')
export class BbKeyList extends RemapList {
  protected override render(): TemplateResult {
    return html`<small>Selecione uma tecla para removê-la. Esc sempre pausa.</small>${this.renderRows()}`;
  }

  protected renderRow(action: Action): TemplateResult {
    const name = ACTION_NAMES[action];
    const isWaiting = this.waitingFor === action;
    const chip = (code: string): TemplateResult => {
      const key = keyName(this.settings(), code);
      return html`<button class="key" aria-label="Tirar ${key} de ${name}" @click=${(event: Event) => this.drop(action, code, event)}>${key}<span aria-hidden="true">×</span></button>`;
    };
    return html`
      <span>${name}</span>
      <div class="controls">
        ${repeat(this.settings().keys[action], (code) => code, chip)}
        <button class=${isWaiting ? 'primary' : ''} aria-label="Nova tecla para ${name}" aria-pressed=${isWaiting} @click=${() => this.toggleWaiting(action, 'Aperte a nova tecla. Esc cancela.')}>+</button>
      </div>
    `;
  }

  protected listen(action: Action): Pick<Screen, 'key'> {
    return { key: (event) => this.take(action, event) };
  }

  private take(action: Action, event: KeyboardEvent): void {
    const code = codeOf(event);
    if (code === 'Tab') return;
    if (!isShortcut(event)) event.preventDefault();
    if (event.repeat) return;
    if (code === 'Escape') {
      this.stopWaiting();
    } else if (isShortcut(event) || RESERVED_KEYS.includes(code) || UNBINDABLE.test(code)) {
      this.say(action, 'Essa tecla é do navegador ou dos menus. Aperte outra.');
    } else {
      this.bind(action, code, labelOf(code, event.key));
    }
  }

  private bind(action: Action, code: string, label: string): void {
    const { keys, keyLabels } = this.settings();
    const { bindings, takenFrom } = addKey(keys, action, code);
    this.app.preferences.change({ keys: bindings, keyLabels: { ...keyLabels, [code]: label } });
    this.stopWaiting();
    const conflict = takenFrom
      ? ` Ela saiu de “${ACTION_NAMES[takenFrom]}”${bindings[takenFrom].length === 0 ? ', que ficou sem tecla' : ''}.`
      : '';
    this.say(action, `Tecla ${label} adicionada.${conflict}`);
  }

  private drop(action: Action, code: string, { currentTarget }: Event): void {
    // The pressed button is about to go, and the focus must not go with it.
    ((currentTarget as Element).parentElement?.lastElementChild as HTMLElement | undefined)?.focus();
    this.app.preferences.change({ keys: unbind(this.settings().keys, code) });
    this.say(action, `Tecla ${keyName(this.settings(), code)} retirada.`);
  }
}
