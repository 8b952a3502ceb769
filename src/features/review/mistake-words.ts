// What the review says of a mistake. The game may be a friend's, so it is about the piece and never about "você".
import type { Mistake } from '../../analysis/judge.ts';
import { land } from '../../analysis/landing.ts';

export interface Words {
  readonly title: string;
  readonly price?: string;
  readonly sentence: string;
  /** What to do next time, or to take away. */
  readonly rule?: string;
}

export const LINES = ['', 'uma linha', 'duas linhas', 'três linhas', 'quatro linhas'];
const ROUND_NUMBERS = [2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50];

/** A cost is an estimate, so it is told as the nearest round number. */
export function roughPieces(cost: number): string {
  const nearest = ROUND_NUMBERS.reduce((best, each) => (Math.abs(each - cost) < Math.abs(best - cost) ? each : best));
  return `umas ${nearest} peças`;
}

export function holesText(count: number): string {
  return count > 1 ? `${count} buracos` : 'um buraco';
}

function otherWords({ cause, position, played, better }: Mistake): Omit<Words, 'title'> {
  switch (cause.harm) {
    case 'lines':
      return {
        sentence: `Dava para completar ${LINES[land(position.board, better).lines]} com esta peça.`,
        rule: 'Completar linhas abre espaço.',
      };
    case 'top':
      return {
        sentence: 'A peça ficou no alto, e havia espaço mais embaixo.',
        rule: 'Preencha antes as partes baixas.',
      };
    default:
      return {
        sentence: `${land(position.board, played).holes.length > 0 ? 'Com outro encaixe,' : 'A peça coube bem, mas em outro lugar'} a partida tendia a durar mais.`,
        rule: 'Pense nas peças que vêm depois.',
      };
  }
}

/** What went wrong. It does not give away where the piece should have gone. */
export function causeWords(mistake: Mistake): Words {
  const { cause, position, played, better } = mistake;
  const gaps = cause.gaps?.length ?? 0;
  const harm = gaps > 0 ? ` e deixou ${holesText(gaps)}` : '';
  const isBetterClean = land(position.board, better).holes.length === 0;
  switch (cause.name) {
    case 'slip':
      return {
        title: 'Foi por pouco',
        sentence: `A peça ficou a ${cause.by === 'turn' ? 'um giro' : 'uma coluna'} de um ${isBetterClean ? 'bom encaixe' : 'lugar melhor'}${harm}.`,
        rule: `Confira ${cause.by === 'turn' ? 'o giro' : 'a coluna'} antes de soltar.`,
      };
    case 'time':
      return {
        title: 'Faltou tempo',
        sentence: `A peça não chegou a tempo a um bom lugar${harm}.`,
        rule: 'Olhe a próxima peça e decida antes.',
      };
    case 'unturned':
      return {
        title: 'Faltou girar',
        sentence: `A peça desceu sem girar${harm}. Girada, ela encaixava melhor.`,
        rule: 'Gire a peça antes de escolher o lugar.',
      };
    case 'hole':
      return {
        title: gaps > 1 ? 'Ficaram buracos' : 'Ficou um buraco',
        sentence: `A peça deixou ${holesText(gaps)} embaixo dela, e linha com buraco não fecha.`,
        rule: isBetterClean ? 'Procure um encaixe sem buraco.' : 'Procure onde ficam menos buracos.',
      };
    case 'cover':
      return {
        title: 'Um vão coberto',
        sentence:
          cause.harm === 'holes'
            ? 'A peça tampou um vão fundo, e agora é difícil chegar até ele.'
            : 'A peça ficou em cima de um vão que estava perto de abrir.',
        rule: 'Evite empilhar em cima dos vãos.',
      };
    case 'tower': {
      const rise = `O meio subiu até a linha ${land(position.board, played).middle}`;
      return {
        title: 'Uma torre no meio',
        sentence: cause.cutOff
          ? `${rise}, e a peça seguinte já não alcançava a parede ${cause.cutOff === 'left' ? 'esquerda' : 'direita'}.`
          : `${rise}, bem por onde as peças passam.`,
        rule: 'Deixe o meio baixo.',
      };
    }
    case 'other':
      return { title: 'Havia lugar melhor', ...otherWords(mistake) };
  }
}

/** `times` is how often the game had this cause. */
export function mistakeWords(mistake: Mistake, times = 1): Words {
  const words = causeWords(mistake);
  const sentence = times > 1 ? `${words.sentence} Aconteceu ${times} vezes na partida.` : words.sentence;
  return { ...words, sentence, price: `Custou ${roughPieces(mistake.cost)}` };
}
