import { html, type TemplateResult } from 'lit';

export function closeButton(name: string, close: () => void): TemplateResult {
  return html`
    <button class="icon quiet" aria-label=${name} @click=${close}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6L6 18" /></svg>
    </button>
  `;
}
