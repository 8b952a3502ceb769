import { consume } from '@lit/context';
import { type CSSResultGroup, html, type TemplateResult, unsafeCSS } from 'lit';
import { property } from 'lit/decorators.js';
import type { RoundAddress, RoundView } from '../../model/season/view.ts';
import type { Rounds } from '../../service/rounds.ts';
import { navigationContext, roundsContext } from '../../ui/contexts.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import type { Navigation } from '../../ui/navigation.ts';
import styles from './round-dialog.css?inline';
import type { WayNeeds } from './ways.ts';
import type { Sentences } from './words.ts';

/** A dialog about one round. */
export abstract class RoundDialog extends MenuDialog {
  static override styles: CSSResultGroup = [MenuDialog.styles, unsafeCSS(styles)];

  @property({ attribute: false }) key!: RoundAddress;

  @consume({ context: roundsContext }) protected rounds!: Rounds;
  @consume({ context: navigationContext }) protected navigation!: Navigation;

  protected get round(): RoundView {
    return this.rounds.round(this.key);
  }

  protected get needs(): WayNeeds {
    const { rounds, service, screens, navigation } = this;
    return { rounds, service, screens, navigation };
  }

  protected renderStanding({ headline, detail }: Sentences): TemplateResult {
    return html`<p id="standing" class="standing"><b .textContent=${headline}></b> <span .textContent=${detail}></span></p>`;
  }
}
