/** A fading signal often gives no answer at all, and a browser waits minutes for one. */
const ANSWER_TIME_MS = 10_000;

/** What a request gives, or undefined if it fails or takes too long. `signal` is aborted when the time is up. */
export function answerInTime<T>(request: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
  const limit = new AbortController();
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      resolve(undefined);
      limit.abort();
    }, ANSWER_TIME_MS);
    request(limit.signal)
      .then(resolve, () => resolve(undefined))
      .finally(() => clearTimeout(timer));
  });
}
