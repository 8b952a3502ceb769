/**
 * Safari, and Chrome before 156, remember a failed `import()` until the page is reloaded, and any browser may have cached
 * a wrong answer. So each retry asks under a new address, which the service worker knows for the same file.
 */
export function importFeatures(isRetry: boolean): Promise<typeof import('./features.ts')> {
  const address = document.querySelector<HTMLElement>('[data-second-script]')?.dataset.secondScript;
  return isRetry && address ? import(/* @vite-ignore */ `${address}?retry=${Math.random()}`) : import('./features.ts');
}
