import { LitElement, unsafeCSS } from 'lit';
import { pictureOfMisfit } from '../../render/misfit.ts';
import { observe } from '../../service/observable.ts';
import type { App } from '../../ui/app.ts';
import { whileConnected } from '../../ui/selection.ts';
import styles from './bb-misfit.css?inline';

/** The end of a game: the stack goes dim under the piece that did not fit. Off the board's canvas, so it needs no frames. */
export class BbMisfit extends LitElement {
  static override styles = unsafeCSS(styles);

  constructor({ service, theme }: App) {
    super();
    const show = (): void => {
      const { game } = service;
      this.hidden = !game.over;
      this.renderRoot.querySelector('canvas')?.remove();
      if (game.over) this.renderRoot.append(pictureOfMisfit(game, theme.value));
    };
    whileConnected(this, () => observe(service, () => service.game.over && service.game.board, show));
    whileConnected(this, () => theme.subscribe(show));
    this.className = 'past';
    whileConnected(this, () =>
      service.subscribe(({ ended, replaced }) => (ended || replaced) && this.classList.toggle('past', !ended)),
    );
  }
}

customElements.define('bb-misfit', BbMisfit);
