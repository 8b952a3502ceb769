import { html, type TemplateResult } from 'lit';
import type { Fact } from '../../model/facts.ts';
import { RECENT_GAMES } from '../../model/history.ts';
import { countOf } from '../../ui/text.ts';

function factText(fact: Fact): TemplateResult | string {
  switch (fact.kind) {
    case 'record':
      return html`<b>Novo recorde!</b> <span>${countOf(fact.by, 'ponto')} acima do anterior.</span>`;
    case 'firstRecord':
      return html`<b>Novo recorde!</b> <span>É o seu primeiro neste ritmo.</span>`;
    case 'firstFourLines':
      return html`<b>4 linhas de uma vez</b>, pela primeira vez!`;
    case 'tiedRecord':
      return html`<b>Você igualou o recorde.</b>`;
    case 'mostLines':
      return html`<b>${countOf(fact.lines, 'linha')}:</b> o seu máximo neste ritmo!`;
    case 'bestOfRecent':
      return html`<b>A melhor das suas últimas ${RECENT_GAMES} partidas</b> neste ritmo.`;
    case 'short':
      return `${fact.by > 1 ? 'Faltaram' : 'Faltou'} ${countOf(fact.by, 'ponto')} para o recorde.`;
    case 'scoreless':
      return 'Complete uma linha para fazer 100 pontos.';
  }
}

export function sentenceOf(fact: Fact): TemplateResult {
  return html`<p class="sentence" translate="no">${factText(fact)}</p>`;
}
