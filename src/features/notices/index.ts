import type { App } from '../../ui/app.ts';
import { BbNotice } from './bb-notice.ts';
import { tellOfStorageProblems } from './storage-notices.ts';

export function startNotices(app: App): void {
  const notice = new BbNotice(app);
  app.main.append(notice);
  app.screens.extraMenus.add(notice);
  tellOfStorageProblems(app);
}
