import type { Game } from '../../engine/types.ts';
import type { ServiceEvent } from '../../service/events.ts';
import type { App } from '../../ui/app.ts';
import { countOf } from '../../ui/text.ts';

function describe(event: ServiceEvent, { score, lines }: Game): string | undefined {
  switch (event.type) {
    case 'cleared':
      return `${countOf(event.rows.length, 'linha')}, mais ${countOf(event.points, 'ponto')}.`;
    case 'levelUp':
      return `Nível ${event.level}.`;
    case 'record':
      return 'Novo recorde!';
    case 'ended':
      return `A partida terminou com ${countOf(score, 'ponto')} e ${countOf(lines, 'linha')}.`;
    default:
      return undefined;
  }
}

/** A live region that tells screen readers what matters, in one brief message for each moment. */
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

  let sentences: string[] = [];
  service.subscribe((event) => {
    const sentence = describe(event, service.game);
    if (sentence) sentences.push(sentence);
    if (event.type !== 'changed' || sentences.length === 0) return;
    // A new element, so that the same words twice are read twice.
    region.replaceChildren(Object.assign(document.createElement('p'), { textContent: sentences.join(' ') }));
    sentences = [];
  });
  main.append(region);
}
