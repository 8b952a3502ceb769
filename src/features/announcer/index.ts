import { topSpeedStep } from '../../engine/rules.ts';
import type { EventBatch } from '../../service/event-batch.ts';
import type { GameService } from '../../service/game-service.ts';
import type { App } from '../../ui/app.ts';
import { countOf } from '../../ui/text.ts';

function describe(batch: EventBatch, { game, match }: GameService): string[] {
  const { cleared, levelUp, spedUp, record, rivalPassed, danger, relief, ended } = batch;
  return [
    cleared && `${countOf(cleared.rows.length, 'linha')}, mais ${countOf(cleared.points, 'ponto')}.`,
    levelUp && `Nível ${levelUp.level}.`,
    spedUp && `Velocidade ${spedUp.step} de ${topSpeedStep(game.pace)}.`,
    record && 'Novo recorde!',
    rivalPassed && match.rival?.challenger && 'Você passou a pontuação do desafio!',
    danger && 'Cuidado: a pilha está perto do topo.',
    relief && 'Fora de perigo.',
    ended && `A partida terminou com ${countOf(game.score, 'ponto')} e ${countOf(game.lines, 'linha')}.`,
  ].filter((sentence) => sentence !== undefined);
}

/** A live region that tells screen readers what matters, in one brief message for each batch of events. */
export function startAnnouncer({ main, service }: App): void {
  const region = document.createElement('div');
  region.setAttribute('aria-live', 'polite');
  Object.assign(region.style, {
    position: 'fixed',
    top: 0,
    width: '1px',
    height: '1px',
    overflow: 'hidden',
    clipPath: 'inset(50%)',
  });

  service.subscribe((batch) => {
    const sentences = describe(batch, service);
    if (sentences.length === 0) return;
    // A new element, so that the same words twice are read twice.
    region.replaceChildren(Object.assign(document.createElement('p'), { textContent: sentences.join(' ') }));
  });
  main.append(region);
}
