/** For a browser that never says. */
const LONGEST_WAIT_MS = 200;

/** A frame callback runs just before its frame is painted; a task posted from it runs just after. */
export function framePainted(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/**
 * Resolves once the first frame is on screen. That is well after it is painted: other threads have yet to turn it into
 * pixels, and on a phone with few cores any work here would hold them up.
 */
export async function firstFrameShown(): Promise<void> {
  await framePainted();
  await new Promise<void>((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    new PerformanceObserver((paints) => {
      if (paints.getEntriesByName('first-contentful-paint').length > 0) resolve();
    }).observe({ type: 'paint', buffered: true });
  });
}
