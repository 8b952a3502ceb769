import type { App } from '../../ui/app.ts';
import { BbStatistics } from './bb-statistics.ts';

export async function show(app: App): Promise<void> {
  // "Rever" is the likeliest next press, and should not wait.
  await Promise.allSettled([app.load('viewer')]);
  app.service.results.flush();
  new BbStatistics(app).show();
}
