import { html, type TemplateResult } from 'lit';
import { type Action, DEFAULT_KEYS } from '../model/bindings.ts';
import type { Settings } from '../model/settings.ts';
import type { Phase } from '../service/events.ts';
import { keyName } from '../ui/key-names.ts';

const LISTED: readonly Action[] = ['left', 'right', 'turn', 'softDrop', 'hardDrop', 'pause'];

const DEFAULT_HELP = html`Teclado: ← → mover · ↑ girar · <span>↓ acelerar</span> · <span>espaço soltar</span> · <span>P pausar</span>`;

/** The help card's text, for the player's own keys. */
export function keyHelp(settings: Settings, phase: Phase): TemplateResult {
  const first = (action: Action): string | undefined => settings.keys[action][0];
  if (phase !== 'watching' && LISTED.every((action) => first(action) === DEFAULT_KEYS[action][0])) return DEFAULT_HELP;

  const [left, right, turn, softDrop, hardDrop, pause] = LISTED.map((action) =>
    keyName(settings, first(action) ?? (action === 'pause' ? 'Esc' : '—')),
  );
  const words =
    phase === 'watching'
      ? `Teclado: ${left} ${right} voltar/avançar · ${turn} ${softDrop} velocidade · espaço pausar · Esc sair`
      : `Teclado: ${left} ${right} mover · ${turn} girar · ${softDrop} acelerar · ${hardDrop} soltar · ${pause} pausar`;
  // A line may break only after a dot.
  const text = words
    .split(' · ')
    .map((part) => part.replaceAll(' ', '\u00a0'))
    .join('\u00a0· ');
  return html`<span .textContent=${text}></span>`;
}

export function restartHelp(settings: Settings): string {
  const [key] = settings.keys.restart;
  return key ? `${keyName(settings, key)}\u00a0reiniciar\u00a0· Ctrl+Z\u00a0desfazer` : 'Ctrl+Z desfaz um reinício';
}
