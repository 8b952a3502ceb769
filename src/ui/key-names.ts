import type { Settings } from '../model/settings.ts';

const NAMES: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Space: 'espaço',
  ShiftLeft: 'Shift esquerdo',
  ShiftRight: 'Shift direito',
  Backspace: 'Apagar',
  PageUp: 'Page Up',
  PageDown: 'Page Down',
};

/** A dead key does not say which accent it is, so it is named by its place. */
const DEAD_KEY_PLACES: Readonly<Record<string, string>> = {
  BracketLeft: 'ao lado do P',
  BracketRight: 'no fim da fileira do P',
  Quote: 'na fileira do L',
  Backslash: 'junto ao Enter',
  Backquote: 'ao lado do 1',
  Equal: 'na fileira dos números',
};

/** What is printed on the key that was just pressed, whatever the keyboard's layout. */
export function labelOf(code: string, key: string): string {
  if (code.startsWith('Numpad')) return `${key.length === 1 ? key : code.slice('Numpad'.length)} numérico`;
  if (key === 'Dead') return `acento ${DEAD_KEY_PLACES[code] ?? code}`;
  return NAMES[code] ?? (key.length === 1 ? key.toUpperCase() : code);
}

export function keyName({ keyLabels }: Settings, code: string): string {
  const known = [keyLabels, NAMES].find((names) => Object.hasOwn(names, code));
  return known?.[code] ?? code.replace(/^(Key|Digit)/, '');
}
