import { nextTask, now } from './clock.ts';

const SLICE_MS = 4;
const LONGEST_WAIT_MS = 50;

/** Long work, which yields wherever it can be interrupted. */
export type Work<T> = Generator<unknown, T>;

/** Does the work a few milliseconds at a time, so that frames and input come in between. */
export async function inSlices<T>(work: Work<T>): Promise<T> {
  for (let until = now() + SLICE_MS; ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (now() < until) continue;
    await nextTurn();
    until = now() + SLICE_MS;
  }
}

/** After the frame, where the browser can say so. */
function nextTurn(): Promise<unknown> {
  if (!('requestIdleCallback' in globalThis) || document.hidden) return nextTask();
  return new Promise((resolve) => requestIdleCallback(resolve, { timeout: LONGEST_WAIT_MS }));
}
