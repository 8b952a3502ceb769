import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Way } from './ways.ts';

/** `storyId` names what a screen reader should say with the button, where that takes the focus as its screen opens. */
export function wayButton({ label, hint, press }: Way, style = '', storyId = ''): unknown {
  const hintId = hint ? `hint-${label.replace(/\W/g, '')}` : '';
  // Keyed, because a translator swaps the text node that Lit would write another label to.
  return keyed(
    label,
    html`
      <button class=${style} aria-describedby=${`${hintId} ${storyId}`.trim() || nothing} @click=${press}>
        ${label}${hint ? html`<small id=${hintId} aria-hidden="true" .textContent=${hint}></small>` : nothing}
      </button>
    `,
  );
}
