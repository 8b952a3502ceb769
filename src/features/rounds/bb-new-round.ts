import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { PACES, type Pace } from '../../engine/rules.ts';
import type { Rounds } from '../../service/rounds.ts';
import { roundsContext } from '../../ui/contexts.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import { PACE_NAMES } from '../../ui/text.ts';
import { wayButton } from './way-button.ts';
import { play } from './ways.ts';

const HINTS: Readonly<Record<Pace, string>> = { original: 'Já começa rápido', calm: 'Começa devagar' };

/** Starts a first round, at the pace that the player picks for the whole group. */
@customElement('bb-new-round')
export class BbNewRound extends MenuDialog {
  static override styles = [MenuDialog.styles, css`.body button { min-height: 56px; }`];

  @consume({ context: roundsContext }) private rounds!: Rounds;

  protected readonly heading = 'Nova rodada';
  protected override readonly size = 'brief';

  protected renderBody(): TemplateResult {
    const { rounds, screens } = this;
    const paceButton = (pace: Pace): unknown => {
      const press = (): void => {
        const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
        play({ rounds, screens }, rounds.startSeason({ seed, pace }));
      };
      return wayButton(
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
