/**
 * The SHA-256 of each script and stylesheet inside a page. Hosts add to pages and reformat them, so a page is known by
 * these and not by its own hash. Its Content-Security-Policy already forbids any change to them.
 */
export function inlineParts(page: string, only?: 'script' | 'style'): Promise<string[]> {
  const parts = [...page.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)].filter(([, tag]) => tag === (only ?? tag));
  return Promise.all(Array.from(parts, ([, , text]) => sha256(new TextEncoder().encode(text))));
}

export async function sha256(bytes: BufferSource): Promise<string> {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))));
}
