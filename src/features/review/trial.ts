import { type Board, fits, ghostOf, slide, turn } from '../../engine/board.ts';
import { lower, type Piece } from '../../engine/piece.ts';
import { COMMANDS } from '../../engine/types.ts';
import type { Screen } from '../../input/screen.ts';
import type { Action } from '../../model/bindings.ts';
import type { Services } from '../../ui/contexts.ts';

export interface TrialListener {
  moved(): void;
  /** `placed` is where the piece was dropped. There is none if the player asked for the answer, or went back. */
  ended(outcome: { readonly placed: Piece } | 'answer' | 'left'): void;
}

function steered(board: Board, piece: Piece, action: Action): Piece | undefined {
  if (action === 'left' || action === 'right') return slide(board, piece, action === 'left' ? -1 : 1);
  if (action === 'turn' || action === 'turnBack') return turn(board, piece, action === 'turn' ? 1 : -1);
  return action === 'softDrop' && fits(board, piece, 1) ? lower(piece) : undefined;
}

/** "Tente você": one piece that does not fall, steered with the game's controls until it is dropped. */
export class Trial {
  private outcome: Parameters<TrialListener['ended']>[0] = 'left';
  /** It has no menu, so every key and gamepad button does what it does in play. */
  private readonly screen: Screen;

  constructor(
    private readonly services: Pick<Services, 'screens' | 'controls'>,
    private readonly board: Board,
    public piece: Piece,
    private readonly listener: TrialListener,
  ) {
    const giveBack = services.controls.borrow((action) => this.act(action));
    const closed = (): void => {
      giveBack();
      listener.ended(this.outcome);
    };
    this.screen = { name: 'trial', modal: true, actions: [...COMMANDS, 'pause', 'mute'], closed };
    services.screens.open(this.screen);
  }

  end(outcome = this.outcome): void {
    this.outcome = outcome;
    this.services.screens.close(this.screen);
  }

  /** With nothing to pause, that button shows the answer. */
  private act(action: Action): boolean {
    const moved = steered(this.board, this.piece, action);
    if (moved) {
      this.piece = moved;
      this.listener.moved();
    } else if (action === 'hardDrop') this.end({ placed: ghostOf(this.board, this.piece) });
    else if (action === 'pause') this.end('answer');
    else return false;
    return true;
  }
}
