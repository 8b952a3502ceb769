import { html, nothing, type TemplateResult } from 'lit';
import type { Fact } from '../../model/facts.ts';
import { RECENT_GAMES } from '../../model/history.ts';
import type { Match } from '../../model/match.ts';
import type { Challenger } from '../../model/rival.ts';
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

/** `lead` is the player's score minus the challenger's. */
function verdictText({ nickname, isOwn }: Challenger, lead: number): TemplateResult {
  const points = countOf(Math.abs(lead), 'ponto');
  const name = nickname && html`<bdi>${nickname}</bdi>`;
  if (lead === 0) return html`<b>Empate!</b> <span>Mesmas peças, mesmos pontos.</span>`;
  if (lead > 0 && isOwn) return html`<b>Você venceu!</b> <span>${points} acima da outra partida.</span>`;
  if (lead > 0) return html`<b>Você venceu</b> ${name} por ${points}!`;
  return html`${isOwn ? 'A sua outra partida' : name || 'Quem desafiou'} venceu por ${points}.`;
}

/** A challenge says who won and, of the player's own history, only a record, worded so as not to seem the winner's. */
export function sentencesOf({ game, rival }: Match, fact: Fact): unknown {
  const line = (text: unknown): TemplateResult => html`<p class="sentence" translate="no">${text}</p>`;
  if (!rival?.challenger) return line(factText(fact));
  const verdict = verdictText(rival.challenger, game.score - rival.score);
  return line(html`${verdict} ${fact.kind === 'record' ? html`<b>Novo recorde pessoal!</b>` : nothing}`);
}
