import { awaitTry } from '../../src/analysis/judge.ts';
import * as analysis from '../../src/analysis/review.ts';
import { createNavigation } from '../../src/app/navigation.ts';
import { Reviews } from '../../src/service/reviews.ts';
import { historyContext, navigationContext, provide, reviewsContext, roundsContext } from '../../src/ui/contexts.ts';
import { openApp } from './app.ts';
import { withData } from './tab.ts';

/** The app's services with the second script's navigation, for features that lead to others. */
export function openAppWithNavigation(storage) {
  const app = withData(openApp(storage));
  const { history, rounds } = app;
  const navigation = createNavigation(document.body, app, app);
  const reviews = new Reviews(history, async (job) => job({ ...analysis, awaitTry }));
  provide(navigationContext, navigation);
  provide(reviewsContext, reviews);
  provide(historyContext, history);
  provide(roundsContext, rounds);
  return { ...app, navigation, reviews, rounds };
}
