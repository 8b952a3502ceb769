import type { Match } from '../../model/match.ts';
import type { TimedLesson } from '../../model/review.ts';
import type { App } from '../../ui/app.ts';
import { BbLesson } from './bb-lesson.ts';

export function showLesson(app: App, match: Match, lesson: TimedLesson): void {
  new BbLesson(app, match, lesson).show();
}
