import { html, type TemplateResult } from 'lit';
import { addKey } from '../../input/remap.ts';
import { ACTIONS } from '../../model/bindings.ts';
import type { Preferences } from '../../service/preferences.ts';
import { switchRow } from '../../ui/fields.ts';
import { ACTION_NAMES } from './control-names.ts';

/** Moves Z between the two turns. It may take Z from a third action, so it names any that is left with no key. */
export function zSwitch(preferences: Preferences): TemplateResult {
  const { keys } = preferences.value;
  const turnsBack = keys.turnBack.includes('KeyZ');
  const flip = (): void => preferences.change({ keys: addKey(keys, turnsBack ? 'turn' : 'turnBack', 'KeyZ') });
  const warnings = ACTIONS.flatMap((action) =>
    keys[action].length > 0 ? [] : `“${ACTION_NAMES[action]}” está sem tecla.`,
  );
  return html`
    <div>
      ${switchRow('Z gira ao contrário', turnsBack, flip)}
      <p class="status" role="status" .textContent=${warnings.join(' ')}></p>
    </div>
  `;
}
