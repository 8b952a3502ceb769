import { levelOf } from '../engine/rules.ts';
import type { App } from '../ui/app.ts';
import { formatNumber } from '../ui/text.ts';

/** The shell's words that change. The views and the first frame both write them, where `data-text` names one. */
export interface Texts {
  readonly score: string;
  readonly record: string;
  readonly lines: string;
  readonly level: string;
  readonly pause: string;
  readonly result: string;
}

export const NO_TEXTS: Texts = { score: '', record: '', lines: '', level: '', pause: '', result: '' };

export function textsOf({ service }: App): Texts {
  const { game, phase } = service;
  const [score, lines] = [formatNumber(game.score), formatNumber(game.lines)];
  return {
    score,
    lines,
    record: formatNumber(service.record),
    level: formatNumber(levelOf(game.lines)),
    pause: phase === 'paused' ? 'Continuar' : 'Pausar',
    result: `Pontuação: ${score} · linhas: ${lines}`,
  };
}
