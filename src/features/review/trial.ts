import { type Board, fits, ghostOf, slide, turn } from '../../engine/board.ts';
import { lower, type Piece } from '../../engine/piece.ts';
import { COMMANDS } from '../../engine/types.ts';
import type { Screen } from '../../input/screen.ts';
import type { Action } from '../../model/bindings.ts';
import type { Services } from '../../ui/contexts.ts';

export interface TrialListener {
  moved(piece: Piece): void;
  /** The trial takes no more moves, and lasts until it is ended. */
  dropped(piece: Piece): void;
  gaveUp(): void;
  /** By `end`, or because the player went back. */
  ended(): void;
}

function steered(board: Board, piece: Piece, action: Action): Piece | undefined {
  if (action === 'left' || action === 'right') return slide(board, piece, action === 'left' ? -1 : 1);
  if (action === 'turn' || action === 'turnBack') return turn(board, piece, action === 'turn' ? 1 : -1);
  if (action === 'hardDrop') return ghostOf(board, piece);
  return action === 'softDrop' && fits(board, piece, 1) ? lower(piece) : undefined;
}

/** "Tente você": one piece that does not fall, steered with the game's controls until it is dropped. */
export class Trial {
  private isDropped = false;
  /** It has no menu, so every key and gamepad button does what it does in play. */
  private readonly screen: Screen;

  constructor(
    private readonly services: Pick<Services, 'screens' | 'controls'>,
    private readonly board: Board,
    private piece: Piece,
    private readonly listener: TrialListener,
  ) {
    const giveBack = services.controls.borrow((action) => this.act(action));
    const closed = (): void => {
      giveBack();
      listener.ended();
    };
    this.screen = { name: 'trial', modal: true, actions: [...COMMANDS, 'pause', 'mute'], closed };
    services.screens.open(this.screen);
  }

  end(): void {
    this.services.screens.close(this.screen);
  }

  /** With nothing to pause, that button shows the answer. */
  private act(action: Action): boolean {
    if (action === 'pause') {
      this.listener.gaveUp();
      return true;
    }
    const moved = this.isDropped ? undefined : steered(this.board, this.piece, action);
    if (!moved) return false;
    this.piece = moved;
    this.isDropped = action === 'hardDrop';
    this.listener.moved(moved);
    if (this.isDropped) this.listener.dropped(moved);
    return true;
  }
}
