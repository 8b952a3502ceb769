/** For a browser that never says. */
const LONGEST_WAIT_MS = 200;

/**
 * Resolves once the first frame is on screen. That is well after it is painted: other threads have yet to turn it into
 * pixels, and on a phone with few cores any work here would hold them up.
 */
export function firstFrameShown(): Promise<void> {
  return new Promise((resolve) => {
    const awaitPaint = (): void => {
      setTimeout(resolve, LONGEST_WAIT_MS);
      new PerformanceObserver((paints) => {
        if (paints.getEntriesByName('first-contentful-paint').length > 0) resolve();
      }).observe({ type: 'paint', buffered: true });
    };
    // A frame callback runs just before its frame is painted; a task posted from it runs just after.
    requestAnimationFrame(() => setTimeout(awaitPaint));
  });
}
