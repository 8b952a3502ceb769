import { unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { inDanger } from '../../model/stack.ts';
import type { EventBatch } from '../../service/event-batch.ts';
import { AppElement } from '../../ui/app-element.ts';
import { whileConnected } from '../../ui/connected.ts';
import styles from './bb-danger.css?inline';

/**
 * Warns of a stack near the top, as a `ring` on the frame or a `zone` behind the blocks. The stylesheet animates
 * each change of state for a moment, and then draws nothing more however long the danger lasts.
 */
@customElement('bb-danger')
export class BbDanger extends AppElement {
  static override styles = unsafeCSS(styles);

  @property({ reflect: true }) shape: 'ring' | 'zone' = 'ring';
  @property({ reflect: true }) state: 'low' | 'high' | 'danger' | 'relief' | undefined;

  constructor() {
    super();
    whileConnected(this, () => {
      this.handleEvents({});
      return this.service.subscribe((batch) => this.handleEvents(batch));
    });
  }

  private handleEvents({ danger, relief, replaced }: EventBatch): void {
    const { game, running } = this.service;
    const change = danger ?? relief;
    if (change) this.state = change.type;
    else if (replaced || !running || !this.state) this.state = inDanger(game.board) ? 'high' : 'low';
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-danger': BbDanger;
  }
}
