import { factOf, isSecondShortGame } from '../../model/facts.ts';
import type { Match } from '../../model/match.ts';
import { type Review, reviewOf } from '../../model/review.ts';
import { remember } from '../../platform/tab-memory.ts';
import { locksOfLog } from '../../replay/placements.ts';
import { observe } from '../../service/observable.ts';
import { inIdleTime } from '../../service/slices.ts';
import { historyIn } from '../../storage/history.ts';
import type { App } from '../../ui/app.ts';
import { addPageStyles } from '../../ui/page-styles.ts';
import { choicesFor } from './choices.ts';
import { recapOf } from './recap.ts';
import styles from './result.css?inline';
import { sentencesOf } from './sentences.ts';

/** The finished game that is in hand, and what has been found out about it. */
interface Ending {
  readonly id: string;
  readonly offersCalm: boolean;
  review?: Review | undefined;
}

/** Adds the sentence, the curve, the lesson and the further choices to each result. */
export function startResult(app: App): void {
  const { service, store, preferences, main, reducedMotion } = app;
  let ending: Ending | undefined;

  function begin(match: Match): Ending {
    const { calmOffered, pace } = preferences.value;
    const mayOffer = !calmOffered && pace === 'original' && !match.rival?.challenger;
    const begun: Ending = { id: match.id, offersCalm: mayOffer && isSecondShortGame(match, historyIn(store)) };
    ending = begun;
    if (begun.offersCalm) preferences.change({ calmOffered: true });
    void reviewWhenIdle(match).then((review) => {
      begun.review = review;
      show();
    });
    return begun;
  }

  function show(): void {
    const { match, phase } = service;
    if (phase !== 'ended') return;
    const { offersCalm, review } = ending?.id === match.id ? ending : begin(match);
    app.resultParts.set({
      sentence: sentencesOf(match, factOf(match, historyIn(store), service.record)),
      recap: recapOf(app, match, review),
      choices: choicesFor(app, match, offersCalm),
    });
  }

  addPageStyles(styles);
  observe(
    reducedMotion,
    () => reducedMotion.value,
    (isReduced) => main.classList.toggle('still', isReduced),
  );
  observe(
    service,
    () => (service.match.game.over ? service.match.id : undefined),
    (id) => remember('result', id),
  );
  service.subscribe(show);
  preferences.subscribe(show);
  show();
}

/** Nothing for a game whose log is missing, or does not lead to its end: a lesson from that would be untrue. */
async function reviewWhenIdle(match: Match): Promise<Review | undefined> {
  const { game } = match;
  const review = await inIdleTime(reviewOf(locksOfLog(match)));
  return review.scores.length === game.pieces && review.scores.at(-1) === game.score ? review : undefined;
}
