import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { RANGES, type Settings } from '../../model/settings.ts';
import { preferences } from '../shared.ts';

type NamesOf<T> = { [Name in keyof Settings]: Settings[Name] extends T ? Name : never }[keyof Settings];

function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

export function group(heading: string, ...rows: unknown[]): TemplateResult {
  return html`<section><h3>${heading}</h3><div class="card">${rows}</div></section>`;
}

export function note(text: string | undefined): unknown {
  return text ? html`<small>${text}</small>` : nothing;
}

/** Radio buttons that look like one row of keys. */
export function options<T extends string>(
  name: string,
  labels: Readonly<Record<T, string>>,
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  const option = (value: T): TemplateResult => html`
    <label>
      <input type="radio" name=${name} .checked=${live(value === chosen)} @change=${() => choose(value)} />
      <span>${labels[value]}</span>
    </label>
  `;
  return html`<div class="options">${(Object.keys(labels) as T[]).map(option)}</div>`;
}

export function choice<Name extends NamesOf<string>>(
  name: Name,
  legend: string,
  labels: Readonly<Record<Settings[Name], string>>,
  help?: string,
): TemplateResult {
  const choose = (value: Settings[Name]): void => preferences.change({ [name]: value });
  return html`
    <div>
      <fieldset><legend>${legend}</legend>${options(name, labels, preferences.value[name], choose)}${note(help)}</fieldset>
    </div>
  `;
}

export function switchRow(label: string, isOn: boolean, flip: () => void, help?: string): TemplateResult {
  return html`
    <div>
      <label class="line">
        <span>${label}</span>
        <input type="checkbox" role="switch" .checked=${live(isOn)} @change=${flip} />
      </label>
      ${note(help)}
    </div>
  `;
}

export function toggle(name: NamesOf<boolean>, label: string, help?: string): TemplateResult {
  const isOn = preferences.value[name];
  return switchRow(label, isOn, () => preferences.change({ [name]: !isOn }), help);
}

export function slider(name: keyof typeof RANGES, label: string, describe: (value: number) => string): TemplateResult {
  const [min, max] = RANGES[name];
  const value = preferences.value[name];
  const change = (event: Event): void => preferences.change({ [name]: inputOf(event).valueAsNumber });
  return html`
    <div>
      <div class="line"><label for=${name}>${label}</label><span class="value" aria-hidden="true">${describe(value)}</span></div>
      <input id=${name} type="range" min=${min} max=${max} step="10" aria-valuetext=${describe(value)} .value=${live(String(value))} @input=${change} />
    </div>
  `;
}

/** A button that asks for a file. It takes any name, because messaging apps rename what they carry. */
export function fileButton(label: string, take: (file: File) => void): TemplateResult {
  const ask = ({ target }: Event): void => ((target as Element).nextElementSibling as HTMLElement).click();
  const change = (event: Event): void => {
    const input = inputOf(event);
    const file = input.files?.[0];
    if (file) take(file);
    // Otherwise choosing the same file again would be no change.
    input.value = '';
  };
  return html`<button @click=${ask}>${label}</button><input type="file" hidden @change=${change} />`;
}
