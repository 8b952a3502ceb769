import type { Action } from '../../model/bindings.ts';
import { STANDARD } from '../../model/bindings.ts';

export const ACTION_NAMES: Readonly<Record<Action, string>> = {
  left: 'Mover para a esquerda',
  right: 'Mover para a direita',
  turn: 'Girar',
  turnBack: 'Girar ao contrário',
  softDrop: 'Acelerar a queda',
  hardDrop: 'Soltar',
  pause: 'Pausar',
  restart: 'Reiniciar',
  mute: 'Silenciar',
};

const ARROWS = { up: '↑', down: '↓', left: '←', right: '→' };
const STANDARD_BUTTONS = [
  ...['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'L3', 'R3'],
  ...Object.values(ARROWS).map((arrow) => `Direcional ${arrow}`),
];

export function padControlName(layout: string, control: string): string {
  if (control.startsWith('hat-')) return `Direcional ${ARROWS[control.slice(4) as keyof typeof ARROWS]}`;
  const index = Number.parseInt(control.slice(1), 10);
  if (control.startsWith('b')) return (layout === STANDARD && STANDARD_BUTTONS[index]) || `Botão ${index + 1}`;

  const isPositive = control.endsWith('+');
  if (index > (layout === STANDARD ? 3 : 1)) return `Eixo ${index + 1} ${isPositive ? '+' : '−'}`;
  const arrow = (index % 2 === 0 ? '←→' : '↑↓')[Number(isPositive)];
  return `${index < 2 ? 'Analógico' : 'Analógico direito'} ${arrow}`;
}
