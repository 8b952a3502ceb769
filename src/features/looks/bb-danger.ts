import { LitElement, unsafeCSS } from 'lit';
import { inDanger } from '../../model/stack.ts';
import type { EventBatch } from '../../service/event-batch.ts';
import type { GameService } from '../../service/game-service.ts';
import { whileConnected } from '../../ui/selection.ts';
import styles from './bb-danger.css?inline';

/**
 * Warns of a stack near the top, as a `ring` on the frame or a `zone` behind the blocks. Script only names the state:
 * the stylesheet moves for a moment at each change, and then draws nothing more however long the danger lasts.
 */
export class BbDanger extends LitElement {
  static override styles = unsafeCSS(styles);

  constructor(
    private readonly service: GameService,
    className: 'ring' | 'zone',
  ) {
    super();
    this.className = className;
    whileConnected(this, () => {
      this.follow({});
      return service.subscribe((batch) => this.follow(batch));
    });
  }

  private follow({ danger, relief, replaced }: EventBatch): void {
    const { game, running } = this.service;
    const change = danger ?? relief;
    if (change) this.dataset.state = change.type;
    else if (replaced || !running || !this.dataset.state) this.dataset.state = inDanger(game.board) ? 'high' : 'low';
  }
}

customElements.define('bb-danger', BbDanger);
