import * as analysis from '../../src/analysis/review.ts';
import { createNavigation } from '../../src/app/navigation.ts';
import { Reviews } from '../../src/service/reviews.ts';
import { Rounds } from '../../src/service/rounds.ts';
import { navigationContext, provide, reviewsContext, roundsContext } from '../../src/ui/contexts.ts';
import { openApp } from './app.ts';

/** The app's services with the second script's navigation, for features that lead to others. */
export function openAppWithNavigation(storage) {
  const app = openApp(storage);
  const rounds = new Rounds(app.store, app.preferences, app.service);
  const navigation = createNavigation(document.body, app, rounds);
  const reviews = new Reviews(app.results, async (job) => job(analysis));
  provide(navigationContext, navigation);
  provide(reviewsContext, reviews);
  provide(roundsContext, rounds);
  return { ...app, navigation, reviews, rounds };
}
