/**
 * The page that the worker keeps. It is `index.html` with the script in a file, because Chromium compiles a script that
 * is cached during an install, and keeps the result. One that is inlined it compiles at each start.
 */
export const INSTALLED_PAGE = 'installed.html';
/** That file's name, before its hash. */
export const CORE = 'core';

/** `<style>text</style>`, `<script>text</script>` or `<script src="address"></script>`, with any other attributes. */
const PART = /<(script|style)\b(?:[^>]*\ssrc=["']?([^"'\s>]+))?[^>]*>(.*?)<\/\1>/gs;

/**
 * The SHA-256 of each script and stylesheet in a page: of its text or, for a script in a file, of its address. Hosts add
 * to pages and reformat them, so a page is known by these and not by its own hash.
 */
export function partsOf(page: string, only?: 'script' | 'style'): Promise<string[]> {
  const parts = [...page.matchAll(PART)].filter(([, tag]) => tag === (only ?? tag));
  return Promise.all(parts.map(([, , address, text]) => sha256(new TextEncoder().encode(address ?? text))));
}

export async function sha256(bytes: BufferSource): Promise<string> {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))));
}
