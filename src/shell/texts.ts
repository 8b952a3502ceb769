import { levelOf, speedStep } from '../engine/rules.ts';
import type { App } from '../ui/app.ts';
import { countOf, formatNumber, nounFor } from '../ui/text.ts';

/** The shell's words that change. The views and the stand-in both write them, where `data-text` names one. */
export interface Texts {
  readonly score: string;
  readonly record: string;
  readonly lines: string;
  readonly level: string;
  readonly speed: string;
  readonly prompt: string;
  readonly pause: string;
  /** What follows the score on the pause screen. */
  readonly tally: string;
  readonly result: string;
}

export const NO_TEXTS: Texts = {
  score: '',
  record: '',
  lines: '',
  level: '',
  speed: '',
  prompt: '',
  tally: '',
  pause: '',
  result: '',
};

export function textsOf({ service }: App): Texts {
  const { game, phase } = service;
  const [score, lines] = [formatNumber(game.score), formatNumber(game.lines)];
  return {
    score,
    lines,
    record: formatNumber(service.record),
    level: formatNumber(levelOf(game.lines)),
    speed: String(speedStep(game)),
    prompt: service.awaitsFirstMove ? 'Mova a peça para começar' : '',
    tally: `${nounFor(game.score, 'ponto')} · ${countOf(game.lines, 'linha')}`,
    pause: phase === 'paused' ? 'Continuar' : 'Pausar',
    result: `Pontuação: ${score} · linhas: ${lines}`,
  };
}
