import type { App } from '../../ui/app.ts';
import { BbGestureHint, isHintShown } from './bb-gesture-hint.ts';

/** In the game's time, so a pause or a waiting challenge does not use it up. */
const SHOWN_MS = 8000;

/** The hint is shown once: for a few seconds, or until the player moves a piece by any means. */
export function startGestureHint(app: App): void {
  const { service, controls, preferences } = app;
  const dismiss = (): void => preferences.change({ gestureHintSeen: true });
  let shownAt: number | undefined;

  app.slot('behind').append(new BbGestureHint(app));
  controls.subscribe((action) => {
    if (isHintShown(app) && !['pause', 'mute', 'restart'].includes(action)) dismiss();
  });
  service.subscribe(({ replaced }) => {
    const { time } = service.game;
    if (!isHintShown(app) || replaced) shownAt = undefined;
    else if (shownAt === undefined) shownAt = time;
    else if (time - shownAt > SHOWN_MS) dismiss();
  });
}
