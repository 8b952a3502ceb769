import { partsOf } from '../../worker/page.ts';

/** The sources by which a Content-Security-Policy allows what is inlined in a page. */
export async function inlineSources(page: string, only?: 'script' | 'style'): Promise<string> {
  return (await partsOf(page, only)).map((hash) => `'sha256-${hash}'`).join(' ');
}

/** Adds a Content-Security-Policy that forbids all but what `directives` allow. */
export function allowingOnly(page: string, directives: readonly string[]): string {
  const policy = ["default-src 'none'", ...directives].join('; ');
  return page.replace('<title>', () => `<meta http-equiv="Content-Security-Policy" content="${policy}"><title>`);
}

/**
 * Adds the game's policy, which allows what is inlined in the page so far, and the game's own files. A page that is
 * `alone` has no files beside it, so its policy allows no request at all.
 */
export async function withPolicy(page: string, alone: boolean): Promise<string> {
  const inline = await inlineSources(page, 'script');
  const sources = alone
    ? [`script-src ${inline}`, 'img-src data:']
    : [`script-src 'self' ${inline}`, "img-src 'self'", "manifest-src 'self'", "worker-src 'self'"];
  const styles = `style-src ${await inlineSources(page, 'style')}`;
  return allowingOnly(page, [...sources, styles, "base-uri 'none'", "form-action 'none'"]);
}
