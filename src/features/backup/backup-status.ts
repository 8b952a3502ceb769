import { html, nothing, type TemplateResult } from 'lit';
import type { Backups } from '../../service/backups.ts';

/** What the last export or import did or, while one is under way, how far it is. */
export function backupStatus({ progress }: Backups, status: string): TemplateResult {
  return html`
    <p class="status" role="status" .textContent=${status}></p>
    ${progress.value === undefined ? nothing : html`<progress max="100" value=${progress.value} aria-label="Andamento"></progress>`}
  `;
}
