const SLICE_MS = 4;
const SHORTEST_SLICE_MS = 1;
const LONGEST_WAIT_MS = 50;

/** Long work, which yields wherever it can be interrupted. */
export type Work<T> = Generator<unknown, T>;

/** Does the work a few milliseconds at a time, so that frames and input come in between. */
export async function inSlices<T>(work: Work<T>, nextSlice = nextTask): Promise<T> {
  for (let ms = SLICE_MS; ; ms = await nextSlice()) {
    const until = performance.now() + ms;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
  }
}

/** The same for work that nobody is waiting on. It keeps out of the way of frames, and takes several times as long. */
export function inIdleTime<T>(work: Work<T>): Promise<T> {
  return inSlices(work, nextIdleTime);
}

/** Waits for a frame to be done, where the browser can say so, and gives no more time than is left before the next. */
export function nextIdleTime(): Promise<number> {
  if (!('requestIdleCallback' in globalThis) || document.hidden) return nextTask();
  return new Promise((resolve) => {
    const begin = (idle: IdleDeadline): void =>
      resolve(Math.max(SHORTEST_SLICE_MS, Math.min(SLICE_MS, idle.timeRemaining())));
    requestIdleCallback(begin, { timeout: LONGEST_WAIT_MS });
  });
}

/** Uses a message, because browsers throttle timers. */
export function nextTask(): Promise<number> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve(SLICE_MS);
    };
  });
}
