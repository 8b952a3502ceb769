import { createNavigation } from '../../src/app/navigation.ts';
import { provideServices } from '../../src/ui/contexts.ts';
import { openApp } from './app.ts';

/** The app's services with the second script's navigation, for features that lead to others. */
export function openAppWithNavigation(storage) {
  const app = openApp(storage);
  const navigation = createNavigation(document.body, app);
  provideServices(document.body, { navigation });
  return { ...app, navigation };
}
