import { Timeline } from '../../replay/timeline.ts';
import type { App } from '../../ui/app.ts';
import { BbViewer, type Viewing } from './bb-viewer.ts';

export function watch(app: App, timeline: Timeline, viewing: Viewing = {}): void {
  new BbViewer(app, timeline, viewing).show();
}

/** Takes up the replay that the viewer noted before its tab was reloaded, paused where it was. */
export function watchAgain(app: App, note: string): void {
  const [code = '', time, gameId] = note.split(' ');
  const timeline = Timeline.read(code);
  if (timeline instanceof Timeline) watch(app, timeline, { from: Number(time) || 0, gameId: gameId || undefined });
}
