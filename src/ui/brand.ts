import { html, svg, type TemplateResult } from 'lit';

/** The pocket with nothing in it, from (0, 42) to (80, 96). */
export const pocketCloth = svg`
  <path d="M4 42h72q4 0 4 4v26q0 7-6 10L45 94q-5 2-10 0L6 82q-6-3-6-10V46q0-4 4-4" fill="currentColor" />
  <path d="M5 47h70v24q0 4-4 6L43 89q-3 1-6 0L9 77q-4-2-4-6z" fill="none" stroke="#fffc" stroke-width="1.5" stroke-dasharray="3.5 4" />
`;

/** The icon's pocket, in the theme's cloth. Size it by its width or its height. */
export const pocketMark = html`
  <svg class="mark" viewBox="0 0 80 96" stroke-linecap="round" aria-hidden="true">
    <g transform="rotate(-9 40 38)">
      <rect x="30" y="1" width="22" height="22" rx="5.5" fill="#ffd85e" />
      <rect x="6" y="25" width="22" height="22" rx="5.5" fill="#4ca9ff" />
      <rect x="30" y="25" width="22" height="22" rx="5.5" fill="#64df9b" />
      <rect x="54" y="25" width="22" height="22" rx="5.5" fill="#ff739e" />
      <path d="M36 6h10M12 30h10m14 0h10m14 0h10" stroke="#fff7" stroke-width="3.6" />
    </g>
    ${pocketCloth}
  </svg>
`;

/** Goes inside a `.brand`. */
export const gameName = html`<span translate="no">Blocos <i>de</i> Bolso</span>`;

/** The pocket and the name. Size it by its font. */
export function brand(arrangement: 'inline' | 'stacked' = 'inline'): TemplateResult {
  return html`<p class="brand ${arrangement}">${pocketMark}${gameName}</p>`;
}
