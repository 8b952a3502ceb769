import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { topSpeedStep } from '../../engine/rules.ts';
import { type Unsubscribe, watch } from '../../service/emitter.ts';
import type { EventBatch } from '../../service/event-batch.ts';
import type { GameService } from '../../service/game-service.ts';
import { AppElement } from '../../ui/app-element.ts';
import { whileConnected } from '../../ui/connected.ts';
import { countOf } from '../../ui/text.ts';
import { visuallyHidden } from '../../ui/visually-hidden.ts';
import { describeGame } from './board-words.ts';

function describe(batch: EventBatch, { game, current: saved }: GameService): string[] {
  const { cleared, levelUp, spedUp, record, targetPassed, playerPassed, danger, relief, ended } = batch;
  return [
    cleared && `${countOf(cleared.rows.length, 'linha')}, mais ${countOf(cleared.points, 'ponto')}.`,
    levelUp && `Nível ${levelUp.level}: as linhas valem ${levelUp.level} vezes.`,
    spedUp && `Velocidade ${spedUp.step} de ${topSpeedStep(game.pace)}.`,
    record && 'Novo recorde!',
    targetPassed && saved.round && 'Você passou a melhor pontuação da rodada!',
    playerPassed && `Você passou ${playerPassed.name}.`,
    danger && 'Cuidado: a pilha está perto do topo.',
    relief && 'Fora de perigo.',
    ended && `A partida terminou com ${countOf(game.score, 'ponto')} e ${countOf(game.lines, 'linha')}.`,
  ].filter((sentence) => sentence !== undefined);
}

/** A live region that tells screen readers what matters, in one brief message for each batch of events. */
@customElement('bb-announcer')
export class BbAnnouncer extends AppElement {
  static override styles = visuallyHidden;

  @state() private sentences: readonly string[] = [];

  constructor() {
    super();
    whileConnected(this, () => this.service.subscribe((batch) => this.announce(batch)));
    whileConnected(this, () => this.followScreens());
  }

  /** Each message is a new element, so that the same words twice are read twice. */
  protected override render(): TemplateResult {
    return html`<div aria-live="polite">${keyed(this.sentences, html`<p>${this.sentences.join(' ')}</p>`)}</div>`;
  }

  private followScreens(): Unsubscribe {
    let before = this.screens.top.name;
    return watch(
      () => this.screens.top.name,
      (name) => {
        // The pause takes the focus too, but a screen reader may not say so as it leaves the board.
        if (name === 'pause' && before === 'play') this.sentences = ['Pausa.', describeGame(this.service.game)];
        // A dialog hides this region, and whatever it holds when it comes back would be read as news.
        else if (before === 'pause' || this.screens.opened.length > 0) this.sentences = [];
        before = name;
      },
    );
  }

  private announce(batch: EventBatch): void {
    const sentences = describe(batch, this.service);
    if (sentences.length > 0) this.sentences = sentences;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-announcer': BbAnnouncer;
  }
}
