import { watch } from '../service/observable.ts';
import { type Action, DEFAULT_KEYS } from '../storage/bindings.ts';
import { keyName } from './key-names.ts';
import { preferences } from './shared.ts';

const LISTED: readonly Action[] = ['left', 'right', 'turn', 'softDrop', 'hardDrop', 'pause'];

/** Empty while the sidebar's own words are still true. */
function helpText(): string {
  const settings = preferences.value;
  const first = (action: Action): string | undefined => settings.keys[action][0];
  if (LISTED.every((action) => first(action) === DEFAULT_KEYS[action][0])) return '';

  const [left, right, turn, softDrop, hardDrop, pause] = LISTED.map((action) =>
    keyName(settings, first(action) ?? (action === 'pause' ? 'Esc' : '—')),
  );
  return `Teclado: ${left} ${right} mover · ${turn} girar · ${softDrop} acelerar · ${hardDrop} soltar · ${pause} pausar`;
}

/** Keeps the help card true after a remapping. */
export function followKeysInHelp(sidebar: HTMLElement): void {
  watch(preferences, helpText, (text) => {
    sidebar.textContent = text;
  });
}
