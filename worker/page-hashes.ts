/** `<style>text</style>`, `<script>text</script>` or `<script src="address"></script>`, with any other attributes. */
const SCRIPT_OR_STYLE = /<(script|style)\b(?:[^>]*\ssrc=["']?([^"'\s>]+))?[^>]*>(.*?)<\/\1>/gs;

export interface ElementHash {
  readonly tag: string;
  readonly isInline: boolean;
  /** Of the element's text or, for an external script, of its address. */
  readonly hash: string;
}

/** Hashes each script and style of a page. It uses a pattern because a service worker has no HTML parser. */
export function hashesOf(page: string): Promise<ElementHash[]> {
  return Promise.all(
    Array.from(page.matchAll(SCRIPT_OR_STYLE), async ([, tag = '', address, text]) => ({
      tag,
      isInline: !address,
      hash: await integrityOf(new TextEncoder().encode(address ?? text)),
    })),
  );
}

/** A hash in the form that Subresource Integrity and the Content-Security-Policy share. */
export async function integrityOf(bytes: BufferSource): Promise<string> {
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))))}`;
}
