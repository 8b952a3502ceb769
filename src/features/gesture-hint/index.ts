import type { App } from '../../ui/app.ts';
import { BbGestureHint } from './bb-gesture-hint.ts';

export function startGestureHint(app: App): void {
  app.slot('board').append(new BbGestureHint(app));
}
