/** A quarter of a frame, which leaves the rest to the browser. */
const SLICE_MS = 4;

/** A message is a new task at once. A timer would wait 4 ms each time, and a whole second in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** Runs long work a slice at a time, with room for frames and input between. Gives nothing if it is called off. */
export async function inSlices<T>(work: Iterator<void, T>, signal?: AbortSignal): Promise<T | undefined> {
  while (!signal?.aborted) {
    const until = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
    await nextTask();
  }
  return undefined;
}
