import { computed } from '@preact/signals-core';
import { nothing, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pictureOfMisfit } from '../../render/misfit.ts';
import { AppElement } from '../../ui/app-element.ts';
import { whileConnected } from '../../ui/connected.ts';
import styles from './bb-misfit.css?inline';

/** The end of a game: the piece that did not fit, over a stack that loses its colour. */
@customElement('bb-misfit')
export class BbMisfit extends AppElement {
  static override styles = unsafeCSS(styles);

  /** The game had already ended when it came on screen, so nothing is animated. */
  @property({ type: Boolean, reflect: true }) past = true;

  private readonly endedGame = computed(() => (this.service.game.over ? this.service.game : undefined));

  constructor() {
    super();
    whileConnected(this, () =>
      this.service.subscribe(({ ended, replaced }) => {
        if (ended || replaced) this.past = !ended;
      }),
    );
  }

  protected override willUpdate(): void {
    this.hidden = !this.endedGame.value;
  }

  protected override render(): unknown {
    const game = this.endedGame.value;
    return game ? pictureOfMisfit(game, this.services.theme.value) : nothing;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-misfit': BbMisfit;
  }
}
