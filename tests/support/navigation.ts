import { createNavigation } from '../../src/app/navigation.ts';
import { Rounds } from '../../src/service/rounds.ts';
import { provideServices } from '../../src/ui/contexts.ts';
import { openApp } from './app.ts';

/** The app's services with the second script's navigation, for features that lead to others. */
export function openAppWithNavigation(storage) {
  const app = openApp(storage);
  const rounds = new Rounds(app.store, app.preferences, app.service);
  const navigation = createNavigation(document.body, app, rounds);
  provideServices(document.body, { navigation, rounds });
  return { ...app, navigation, rounds };
}
