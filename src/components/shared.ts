import { Controls } from '../input/controls.ts';
import { Installer } from '../platform/install.ts';
import type { Decoration } from '../render/board-painter.ts';
import { SOFT } from '../render/themes/soft.ts';
import { GameService } from '../service/game-service.ts';
import { Value } from '../service/observable.ts';
import { Preferences } from '../service/preferences.ts';
import { Disk } from '../storage/disk.ts';
import { type StorageProblem, Store } from '../storage/store.ts';

// The page's one instance of everything that components share. Lower layers are handed these, and never import them.

/** The kinds of trouble that storage has met, each once. Kept as a list, because some come before anyone listens. */
export const storageProblems = new Value<readonly StorageProblem[]>([]);

export const store = new Store(new Disk(() => localStorage), (problem) => {
  const known = storageProblems.value;
  const isSame = ({ fault, name }: StorageProblem): boolean =>
    fault === problem.fault && (fault === 'unsaved' || name === problem.name);
  if (!known.some(isSame)) storageProblems.set([...known, problem]);
});
export const preferences = new Preferences(store);
export const service = new GameService(store, preferences);
export const controls = new Controls(service, preferences);
export const installer = new Installer();

export const theme = new Value(SOFT);
export const decoration = new Value<Decoration | undefined>(undefined);
/** Set while a newer version is waiting: calling it switches to that version. */
export const update = new Value<(() => void) | undefined>(undefined);
/** The modal dialogs that are open, the topmost last. */
export const dialogs = new Value<readonly HTMLDialogElement[]>([]);
/** Messages waiting to be read, the newest last. */
export const notices = new Value<readonly string[]>([]);

export function notify(text: string): void {
  notices.set([...notices.value.filter((other) => other !== text), text]);
}

export function isDialogOpen(): boolean {
  return dialogs.value.length > 0;
}

export function isOverlayUp(): boolean {
  return service.phase === 'paused' || service.phase === 'ended';
}
