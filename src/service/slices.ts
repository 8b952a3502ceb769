import { now } from './clock.ts';

const SLICE_MS = 5;

/** Long work, which yields wherever it can be interrupted. */
export type Work<T> = Generator<unknown, T>;

/** Does the work a few milliseconds at a time, so that frames and input come in between. */
export async function inSlices<T>(work: Work<T>): Promise<T> {
  for (let until = now() + SLICE_MS; ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (now() < until) continue;
    await nextTask();
    until = now() + SLICE_MS;
  }
}

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}
