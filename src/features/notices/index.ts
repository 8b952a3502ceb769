import type { App } from '../../ui/app.ts';
import { BbNotice, placeOf } from './bb-notice.ts';
import { tellOfStorageProblems } from './storage-notices.ts';

export function startNotices(app: App): void {
  const { main, screens } = app;
  const notice = new BbNotice(app);
  // A modal dialog hides and disables all that is outside it, so the notice moves into whatever is on top.
  const follow = (): void => {
    const host = { play: main, overlay: app.slot('notice'), dialog: screens.top.menu ?? main }[placeOf(app)];
    if (notice.parentNode !== host) host.append(notice);
  };
  follow();
  screens.subscribe(follow);
  tellOfStorageProblems(app);
}
