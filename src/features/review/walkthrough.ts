import { signal } from '@preact/signals-core';
import type { Mistake } from '../../analysis/judge.ts';
import { lower, type Piece, spawn } from '../../engine/piece.ts';
import type { ReviewedGame, Reviews } from '../../service/reviews.ts';
import type { Services } from '../../ui/contexts.ts';
import type { ShownMoment } from '../../ui/game-review.ts';
import { Trial } from './trial.ts';
import { answerView, bestMoveView, firstRowOf, playedView, triedView, tryingView, type View } from './views.ts';

export interface Step {
  readonly game: ReviewedGame;
  readonly moment: ShownMoment;
  /** How often the game had this mistake's cause. */
  readonly times?: number | undefined;
}

type Needs = Pick<Services, 'screens' | 'controls' | 'preferences'> & { readonly reviews: Reviews };

/** Where the player is among some moments: which one, what is shown of it, and which they have solved. */
export class Walkthrough {
  index = 0;
  hasTried = false;
  trial: Trial | undefined;
  readonly solved = new Set<Step>();
  /** Changes last, so whatever renders it sees the other fields as they now are. */
  readonly view;

  /** There is at least one step. */
  constructor(
    readonly steps: readonly Step[],
    private readonly needs: Needs,
  ) {
    this.view = signal(this.firstView());
  }

  get step(): Step {
    return this.steps[this.index] as Step;
  }

  goTo(index: number): void {
    this.index = index;
    this.hasTried = false;
    this.view.value = this.firstView();
  }

  showAnswer(mistake: Mistake): void {
    this.view.value = answerView(mistake);
  }

  startTrial(mistake: Mistake): void {
    const { board, kind } = mistake.position;
    let outcome: View | undefined;
    let settle: (piece?: Piece) => void;
    const tried = new Promise<Piece | undefined>((resolve) => {
      settle = resolve;
    });
    const verdict = this.needs.reviews.verdictOf(mistake, tried).catch(() => undefined);
    const moved = (piece: Piece): void => {
      this.view.value = tryingView(mistake, piece, this.needs.preferences.value.ghost);
    };
    const endOn = (view: View): void => {
      outcome = view;
      trial.end();
    };
    const dropped = async (piece: Piece): Promise<void> => {
      settle(piece);
      const view = triedView(mistake, piece, await verdict);
      if (this.trial !== trial) return;
      this.hasTried = true;
      if (view.isDone) this.solved.add(this.step);
      endOn(view);
    };
    const ended = (): void => {
      settle();
      this.trial = undefined;
      this.view.value = outcome ?? this.firstView();
    };

    const start = lower(spawn(kind), firstRowOf(mistake));
    const trial = new Trial(this.needs, board, start, {
      moved,
      dropped,
      gaveUp: () => endOn(answerView(mistake)),
      ended,
    });
    this.trial = trial;
    moved(start);
  }

  private firstView(): View {
    const { moment, times } = this.step;
    return 'cause' in moment ? playedView(moment, times) : bestMoveView(moment);
  }
}
