import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { padBindings } from '../../input/pad-layout.ts';
import { removeControl, replaceControl } from '../../input/remap.ts';
import type { Screen } from '../../input/screen.ts';
import { type Action, type Bindings, defaultPad, STANDARD } from '../../model/bindings.ts';
import { padControlName } from './control-names.ts';
import { RemapList } from './remap-list.ts';

/** Every button is a possible answer, so a player with only the pad gives up by waiting. */
const WAIT_MS = 6000;

@customElement('bb-pad-list')
export class BbPadList extends RemapList {
  protected readonly words = {
    ask: 'Trocar',
    askFor: 'Trocar o botão de',
    prompt: 'Aperte o novo botão, ou espere para cancelar.',
    control: 'botão',
  };

  private get layout(): string {
    return this.services.padLayout.value ?? STANDARD;
  }

  protected get bindings(): Bindings {
    return padBindings(this.preferences.value, this.layout);
  }

  protected get defaults(): Bindings {
    return defaultPad(this.layout);
  }

  protected override render(): TemplateResult {
    if (!this.services.padLayout.value) return html`<small>Conecte um controle e aperte um botão dele.</small>`;
    const help =
      this.layout === STANDARD
        ? 'Nos menus, A sempre confirma e B volta.'
        : 'Este controle não segue o padrão: ensine cada botão. Nos menus, “Girar” confirma e “Girar ao contrário” volta.';
    return html`<small .textContent=${help}></small>${this.renderRows()}`;
  }

  protected save(bindings: Bindings): void {
    this.preferences.change({ pads: { ...this.preferences.value.pads, [this.layout]: bindings } });
  }

  protected nameOf(control: string): string {
    return padControlName(this.layout, control);
  }

  protected takeAway(action: Action, control: string): void {
    const bindings = removeControl(this.bindings, control);
    if (bindings) this.change(action, bindings, `Você tirou ${this.nameOf(control)}.`);
    else this.say(action, 'Esta ação precisa de um botão. Use “Trocar”.');
  }

  protected listen(action: Action): Pick<Screen, 'pad' | 'closed'> {
    const timer = setTimeout(() => this.stopWaiting(), WAIT_MS);
    return { pad: (control) => this.bind(action, control), closed: () => clearTimeout(timer) };
  }

  private bind(action: Action, control: string): void {
    const name = this.nameOf(control);
    const bindings = replaceControl(this.bindings, action, control);
    this.stopWaiting();
    if (bindings) this.change(action, bindings, `Agora é ${name}.`, 'Era de');
    else this.say(action, `${name} é o único botão de outra ação. Troque o dela primeiro.`);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-pad-list': BbPadList;
  }
}
