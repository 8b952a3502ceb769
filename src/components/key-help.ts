import { type Action, DEFAULT_KEYS } from '../model/bindings.ts';
import { watch } from '../service/observable.ts';
import { keyName } from './key-names.ts';
import { preferences, service } from './shared.ts';

const LISTED: readonly Action[] = ['left', 'right', 'turn', 'softDrop', 'hardDrop', 'pause'];

/** Empty while the sidebar's own words are still true. */
function helpText(): string {
  const settings = preferences.value;
  const first = (action: Action): string | undefined => settings.keys[action][0];
  const [left, right, turn, softDrop, hardDrop, pause] = LISTED.map((action) =>
    keyName(settings, first(action) ?? (action === 'pause' ? 'Esc' : '—')),
  );
  if (service.phase === 'watching') {
    return `Teclado: ${left} ${right} voltar/avançar · ${turn} ${softDrop} velocidade · espaço pausar · Esc sair`;
  }
  if (LISTED.every((action) => first(action) === DEFAULT_KEYS[action][0])) return '';
  return `Teclado: ${left} ${right} mover · ${turn} girar · ${softDrop} acelerar · ${hardDrop} soltar · ${pause} pausar`;
}

/** Keeps the help card true after a remapping, and during a replay. */
export function followKeysInHelp(sidebar: HTMLElement): void {
  const show = (): void => {
    // A line may break only after a dot.
    sidebar.textContent = helpText().replace(/(?<!·) /g, '\u00a0');
  };
  watch(preferences, () => preferences.value.keys, show);
  watch(service, () => service.phase === 'watching', show);
}
