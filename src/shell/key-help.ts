import { type Action, DEFAULT_KEYS } from '../model/bindings.ts';
import type { Settings } from '../model/settings.ts';
import type { Phase } from '../service/events.ts';
import { keyName } from '../ui/key-names.ts';

const LISTED: readonly Action[] = ['left', 'right', 'turn', 'softDrop', 'hardDrop', 'pause'];

/** The help card's words after a remapping, or during a replay. Empty while the usual ones are true. */
export function keyHelp(settings: Settings, phase: Phase): string {
  const first = (action: Action): string | undefined => settings.keys[action][0];
  if (phase !== 'watching' && LISTED.every((action) => first(action) === DEFAULT_KEYS[action][0])) return '';

  const [left, right, turn, softDrop, hardDrop, pause] = LISTED.map((action) =>
    keyName(settings, first(action) ?? (action === 'pause' ? 'Esc' : '—')),
  );
  const words =
    phase === 'watching'
      ? `Teclado: ${left} ${right} voltar/avançar · ${turn} ${softDrop} velocidade · espaço pausar · Esc sair`
      : `Teclado: ${left} ${right} mover · ${turn} girar · ${softDrop} acelerar · ${hardDrop} soltar · ${pause} pausar`;
  // A line may break only after a dot.
  return words
    .split(' · ')
    .map((part) => part.replaceAll(' ', '\u00a0'))
    .join('\u00a0· ');
}
