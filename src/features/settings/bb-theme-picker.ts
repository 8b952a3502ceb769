import { html, type TemplateResult, unsafeCSS } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keepSharp, newCanvas } from '../../render/canvas.ts';
import type { ThemeName } from '../../render/theme.ts';
import { paintThemeSample } from '../../render/theme-sample.ts';
import { AppElement } from '../../ui/app-element.ts';
import { whileConnected } from '../../ui/connected.ts';
import { menuStyles } from '../../ui/dialog.ts';
import styles from './bb-theme-picker.css?inline';

const LABELS: Readonly<Record<ThemeName, string>> = { soft: 'Macio', candy: 'Doce 3D', voxel: 'Voxel' };

/** The choice of theme, each shown by a small picture. */
@customElement('bb-theme-picker')
export class BbThemePicker extends AppElement {
  static override styles = [menuStyles, unsafeCSS(styles)];

  private readonly options = (Object.keys(LABELS) as ThemeName[]).map((name) => ({ name, sample: newCanvas(5, 4) }));

  constructor() {
    super();
    for (const { name, sample } of this.options) {
      whileConnected(this, () => keepSharp(sample, () => paintThemeSample(sample, name)));
    }
  }

  protected override render(): TemplateResult {
    return html`
      <fieldset>
        <legend>Tema</legend>
        <div>${this.options.map(({ name, sample }) => this.renderOption(name, sample))}</div>
      </fieldset>
    `;
  }

  private renderOption(name: ThemeName, sample: HTMLCanvasElement): TemplateResult {
    const choose = (): void => this.preferences.change({ theme: name });
    return html`
      <label>
        <input type="radio" name="theme" value=${name} .checked=${name === this.preferences.value.theme} @change=${choose} />
        <span class="sample" aria-hidden="true">${sample}</span>
        <span class="name">${LABELS[name]}</span>
      </label>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-theme-picker': BbThemePicker;
  }
}
