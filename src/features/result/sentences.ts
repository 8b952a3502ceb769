import { html, nothing, type TemplateResult } from 'lit';
import type { AccuracyFact, Fact } from '../../model/facts.ts';
import { RECENT_GAMES } from '../../model/history.ts';
import { countOf } from '../../ui/text.ts';

const GOAL_NAMES = { record: 'o recorde', today: 'a melhor de hoje', mean: 'a sua média' };

function factText(fact: Fact, knowsPaces: boolean): TemplateResult | string {
  const atPace = knowsPaces ? ' neste ritmo' : '';
  switch (fact.kind) {
    case 'record':
      return html`<b>Novo recorde!</b> <span>${countOf(fact.by, 'ponto')} acima do anterior.</span>`;
    case 'firstRecord':
      return html`<b>Novo recorde!</b> <span>É o seu primeiro${atPace}.</span>`;
    case 'firstFourLines':
      return html`<b>4 linhas de uma vez</b>, pela primeira vez!`;
    case 'tiedRecord':
      return html`<b>Você igualou o recorde.</b>`;
    case 'mostLines':
      return html`<b>Seu recorde de linhas</b>${atPace}: ${fact.lines}!`;
    case 'bestOfRecent':
      return html`<b>A melhor das suas últimas ${RECENT_GAMES} partidas</b>${atPace}.`;
    case 'bestToday':
      return html`<b>Sua melhor partida de hoje</b>${atPace}!`;
    case 'aboveMean':
      return html`<b>${countOf(fact.by, 'ponto')}</b> acima da sua média.`;
    case 'short':
      return `${fact.by > 1 ? 'Faltaram' : 'Faltou'} ${countOf(fact.by, 'ponto')} para ${GOAL_NAMES[fact.of ?? 'record']}.`;
    case 'lineless':
      return 'Encha uma linha de ponta a ponta: ela some e vale 100 pontos.';
  }
}

const lessThanUsual = (what: string): TemplateResult => html`<b>Menos ${what}</b> que de costume.`;

/** Each fits on one line, so it is never taller than the sentence that it replaces. */
const ACCURACY_TEXTS: Record<AccuracyFact, TemplateResult> = {
  best: html`<b>Sua melhor precisão</b> até agora!`,
  aboveMean: html`<b>Precisão acima</b> da sua média.`,
  slip: lessThanUsual('toques errados'),
  time: lessThanUsual('peças atrasadas'),
  hole: lessThanUsual('buracos'),
  cover: lessThanUsual('vãos cobertos'),
  tower: lessThanUsual('torres no meio'),
  unturned: lessThanUsual('giros esquecidos'),
};

/**
 * The accuracy comes after the result is up. Its sentence takes the other's place, which keeps its size.
 * The pace is named only to a player who has played both.
 */
export function sentenceOf(fact: Fact, accuracy: AccuracyFact | undefined, knowsPaces = false): TemplateResult {
  return html`
    <div class="sentences" translate="no">
      <p class=${accuracy ? 'replaced' : 'sentence'}>${factText(fact, knowsPaces)}</p>
      ${accuracy ? html`<p class="sentence">${ACCURACY_TEXTS[accuracy]}</p>` : nothing}
    </div>
  `;
}
