import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { RANGES, type Settings } from '../../model/settings.ts';
import type { Preferences } from '../../service/preferences.ts';
import { options, switchRow } from '../../ui/fields.ts';
import { SliderInput } from './slider-input.ts';

type NamesOf<T> = { [Name in keyof Settings]: Settings[Name] extends T ? Name : never }[keyof Settings];

/** Fields that each show one setting, and change it at once. */
export class SettingFields {
  private readonly sliders: Partial<Record<keyof typeof RANGES, SliderInput>> = {};

  constructor(readonly preferences: Preferences) {}

  choice<Name extends NamesOf<string>>(
    name: Name,
    legend: string,
    labels: Readonly<Record<Settings[Name], string>>,
    help?: string,
  ): TemplateResult {
    const choose = (value: Settings[Name]): void => this.preferences.change({ [name]: value });
    return html`
      <div>
        <fieldset><legend>${legend}</legend>${options(name, labels, this.preferences.value[name], choose, help)}</fieldset>
      </div>
    `;
  }

  toggle(name: NamesOf<boolean>, label: string, help?: string): TemplateResult {
    const isOn = this.preferences.value[name];
    return switchRow(label, isOn, () => this.preferences.change({ [name]: !isOn }), help);
  }

  slider(name: keyof typeof RANGES, label: string, describe: (value: number) => string): TemplateResult {
    const [min, max] = RANGES[name];
    const value = this.preferences.value[name];
    this.sliders[name] ??= new SliderInput((to) => this.preferences.change({ [name]: to }));
    const input = this.sliders[name];
    return html`
      <div>
        <div class="line"><label for=${name}>${label}</label><span class="value" aria-hidden="true" .textContent=${describe(value)}></span></div>
        <input id=${name} type="range" min=${min} max=${max} step="10" .style=${`--filled:${(100 * (value - min)) / (max - min)}%`} aria-valuetext=${describe(value)} .value=${live(String(value))} @input=${input} @pointerdown=${input} @pointermove=${input} @pointerup=${input} @pointercancel=${input} />
      </div>
    `;
  }
}
