import { consume } from '@lit/context';
import { LitElement, nothing, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pictureOfMisfit } from '../../render/misfit.ts';
import type { GameService } from '../../service/game-service.ts';
import { serviceContext, themeContext } from '../../ui/contexts.ts';
import { select, whileConnected } from '../../ui/select.ts';
import styles from './bb-misfit.css?inline';

/** The end of a game: the piece that did not fit, over a stack that loses its colour. */
@customElement('bb-misfit')
export class BbMisfit extends LitElement {
  static override styles = unsafeCSS(styles);

  /** The game had already ended when it came on screen, so nothing is animated. */
  @property({ type: Boolean, reflect: true }) past = true;
  @consume({ context: serviceContext }) private service!: GameService;

  private readonly endedGame = select(this, serviceContext, ({ game }) => (game.over ? game : undefined));
  private readonly theme = select(this, themeContext, ({ value }) => value);

  constructor() {
    super();
    whileConnected(this, () =>
      this.service.subscribe(({ ended, replaced }) => {
        if (ended || replaced) this.past = !ended;
      }),
    );
  }

  protected override willUpdate(): void {
    this.hidden = !this.endedGame();
  }

  protected override render(): unknown {
    const game = this.endedGame();
    return game ? pictureOfMisfit(game, this.theme()) : nothing;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-misfit': BbMisfit;
  }
}
