import { findMissingScores } from '../service/missing-scores.ts';
import { observe } from '../service/observable.ts';
import type { App } from '../ui/app.ts';

/** Has the lists of scores that the first release did not keep worked out, whenever the game in hand lacks one. */
export function fillMissingScores({ service, store }: App): void {
  function lack(): string {
    const { id, scores, rival, recordToBeat } = service.match;
    const isLacking = !scores || (rival && !rival.scores);
    return isLacking ? `${id} ${recordToBeat} ${service.phase}` : '';
  }
  observe(service, lack, (lacking) => {
    if (lacking) void findMissingScores(service, store);
  });
}
