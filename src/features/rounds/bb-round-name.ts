import { consume } from '@lit/context';
import { computed } from '@preact/signals-core';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { counts } from '../../model/season/view.ts';
import type { Rounds } from '../../service/rounds.ts';
import { AppElement } from '../../ui/app-element.ts';
import { roundsContext } from '../../ui/contexts.ts';
import { roundTitle } from './words.ts';

/** Names the current game's round, on the pause and the result. It is empty for a game that is in none. */
@customElement('bb-round-name')
export class BbRoundName extends AppElement {
  static override styles = css`
    :host {
      color: var(--accent);
      font-size: 0.8125rem;
      font-weight: 700;
    }
  `;

  @consume({ context: roundsContext }) private rounds!: Rounds;

  private readonly text = computed(() => {
    const { phase } = this.service;
    const round = phase !== 'playing' && this.rounds.roundOfGame(this.service.current);
    if (!round) return '';
    if (phase !== 'paused' || !round.isClosed) return roundTitle(round);
    // “Reiniciar” is just below.
    return `${roundTitle(round)} · ${counts(round, this.service.current.id) ? 'última tentativa que vale' : 'sem valer pontos'}`;
  });

  protected override render(): unknown {
    return this.text.value ? html`<span translate="no" .textContent=${this.text.value}></span>` : nothing;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-round-name': BbRoundName;
  }
}
