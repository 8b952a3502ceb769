import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export function group(heading: string, ...rows: unknown[]): TemplateResult {
  return html`<section><h3>${heading}</h3><div class="card">${rows}</div></section>`;
}

export function folded(summary: string, content: unknown): TemplateResult {
  return html`<details><summary>${summary}</summary>${content}</details>`;
}

/** The id of the help under a field, by which the field gets it as its description. */
function helpId(label: string): string {
  return `help-${label.replaceAll(' ', '-')}`;
}

export function note(text: string | undefined, id?: string): unknown {
  return text ? html`<small id=${id ?? nothing} .textContent=${text}></small>` : nothing;
}

/** Radio buttons that look like one row of keys. */
export function options<T extends string>(
  name: string,
  labels: Readonly<Record<T, string>>,
  chosen: T,
  choose: (value: T) => void,
  help?: string,
): TemplateResult {
  const option = (value: T): TemplateResult => html`
    <label>
      <input type="radio" name=${name} aria-describedby=${help ? helpId(name) : nothing} .checked=${live(value === chosen)} @change=${() => choose(value)} />
      <span>${labels[value]}</span>
    </label>
  `;
  return html`<div class="options">${(Object.keys(labels) as T[]).map(option)}</div>${note(help, helpId(name))}`;
}

export function switchRow(label: string, isOn: boolean, flip: () => void, help?: string): TemplateResult {
  return html`
    <div>
      <label class="line">
        <span>${label}</span>
        <input type="checkbox" role="switch" aria-describedby=${help ? helpId(label) : nothing} .checked=${live(isOn)} @change=${flip} />
      </label>
      ${note(help, helpId(label))}
    </div>
  `;
}

/** Text to copy by hand, which a tap selects. */
export function textToCopy(label: string, text: string, copied?: () => void): TemplateResult {
  const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
  // In WebKit the release would undo the selection.
  const keepSelection = (event: Event): void => event.preventDefault();
  return html`
    <label for="text">${label}</label>
    <textarea id="text" readonly .value=${text} @focus=${selectAll} @mouseup=${keepSelection} @copy=${copied}></textarea>
  `;
}

/** A button that asks for a file. It takes any name, because messaging apps rename what they carry. */
export function fileButton(label: string, take: (file: File) => void): TemplateResult {
  const ask = ({ target }: Event): void => ((target as Element).nextElementSibling as HTMLElement).click();
  const change = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) take(file);
    // Otherwise choosing the same file again would be no change.
    input.value = '';
  };
  return html`<button @click=${ask}>${label}</button><input type="file" hidden @change=${change} />`;
}
