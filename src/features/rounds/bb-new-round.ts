import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { PACES, type Pace } from '../../engine/rules.ts';
import { randomNumber } from '../../model/saved-game.ts';
import type { Rounds } from '../../service/rounds.ts';
import { choiceButton } from '../../ui/buttons.ts';
import { roundsContext } from '../../ui/contexts.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import { PACE_NAMES } from '../../ui/text.ts';
import { play } from './ways.ts';

const HINTS: Readonly<Record<Pace, string>> = { original: 'Já começa rápido', calm: 'Começa devagar' };

/** Starts a first round, at the pace that the player picks for the whole group. */
@customElement('bb-new-round')
export class BbNewRound extends MenuDialog {
  static override styles = [
    MenuDialog.styles,
    css`
      .body button {
        min-height: 60px;
      }
      .body button small {
        margin: 0;
      }
    `,
  ];

  @consume({ context: roundsContext }) private rounds!: Rounds;

  protected readonly heading = 'Nova rodada';
  protected override readonly size = 'brief';

  protected renderBody(): TemplateResult {
    const { rounds, screens } = this;
    const paceButton = (pace: Pace): unknown => {
      const press = (): void => play({ rounds, screens }, rounds.startSeason({ seed: randomNumber(), pace }));
      return choiceButton(
        { label: PACE_NAMES[pace], hint: HINTS[pace], press },
        pace === this.preferences.value.pace ? 'primary' : '',
      );
    };
    return html`<p>Você joga primeiro e depois manda o link. Em que ritmo a turma vai jogar?</p>${PACES.map(paceButton)}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-new-round': BbNewRound;
  }
}
