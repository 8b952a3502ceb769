import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { codeOf, isShortcut } from '../../input/keyboard.ts';
import { addKey, unbind } from '../../input/remap.ts';
import type { Screen } from '../../input/screen.ts';
import { type Action, type Bindings, DEFAULT_KEYS, RESERVED_KEYS } from '../../model/bindings.ts';
import '../../ui/bb-key-focus.ts';
import { keyName, labelOf } from '../../ui/key-names.ts';
import { ACTION_NAMES } from './control-names.ts';
import { RemapList } from './remap-list.ts';

/** The browser's own keys, and those whose release some systems never report. */
const UNBINDABLE = /^(F\d+|CapsLock|NumLock|ContextMenu|PrintScreen|Unidentified|AltRight|)$/;

@customElement('bb-key-list')
export class BbKeyList extends RemapList {
  protected readonly words = {
    ask: 'Nova tecla',
    askFor: 'Nova tecla para',
    prompt: 'Aperte a nova tecla. Esc cancela.',
    control: 'tecla',
  };

  protected get bindings(): Bindings {
    return this.preferences.value.keys;
  }

  protected get defaults(): Bindings {
    return DEFAULT_KEYS;
  }

  protected override render(): TemplateResult {
    return html`<small>Para tirar uma tecla, clique nela. Esc sempre pausa.</small>${this.renderRows()}`;
  }

  protected override renderWaiting(action: Action): TemplateResult {
    return html`<bb-key-focus label="Nova tecla">${ACTION_NAMES[action]}</bb-key-focus>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('waitingFor')) this.renderRoot.querySelector('bb-key-focus')?.focus();
  }

  protected save(keys: Bindings): void {
    this.preferences.change({ keys });
  }

  protected nameOf(code: string): string {
    return keyName(this.preferences.value, code);
  }

  protected takeAway(action: Action, code: string): void {
    this.change(action, unbind(this.bindings, code), `Tecla ${this.nameOf(code)} retirada.`);
  }

  protected listen(action: Action): Pick<Screen, 'key' | 'closed'> {
    const waiting = new AbortController();
    // Shift is taken as it comes up, because it may be the start of Shift+Tab.
    const takeShift = (event: KeyboardEvent): unknown => event.key === 'Shift' && this.bind(action, event);
    const key = (event: KeyboardEvent): void => {
      if (event.key === 'Shift') addEventListener('keyup', takeShift, { signal: waiting.signal, once: true });
      else this.take(action, event);
    };
    return { key, closed: () => waiting.abort() };
  }

  private take(action: Action, event: KeyboardEvent): void {
    const code = codeOf(event);
    if (code !== 'Tab' && !isShortcut(event)) event.preventDefault();
    if (event.repeat) return;
    if (code === 'Escape' || code === 'Tab') {
      this.stopWaiting();
    } else if (isShortcut(event) || RESERVED_KEYS.includes(code) || UNBINDABLE.test(code)) {
      this.say(action, 'Essa tecla é do navegador ou dos menus. Aperte outra.');
    } else {
      this.bind(action, event);
    }
  }

  private bind(action: Action, event: KeyboardEvent): void {
    const code = codeOf(event);
    const label = labelOf(code, event.key);
    this.preferences.change({ keyLabels: { ...this.preferences.value.keyLabels, [code]: label } });
    this.change(action, addKey(this.bindings, action, code), `Tecla ${label} adicionada.`, 'Ela saiu de');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-key-list': BbKeyList;
  }
}
