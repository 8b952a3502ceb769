import type { App } from '../../ui/app.ts';
import { BbRival } from './bb-rival.ts';

export function startRival(app: App): void {
  app.slot('rail').append(new BbRival(app));
}
