import { partsOf } from '../../worker/page.ts';

/**
 * Adds a Content-Security-Policy that allows what is inlined in the page so far, and the game's own files. A page that
 * is `alone` has no files beside it, so its policy allows no request at all.
 */
export async function withPolicy(page: string, alone: boolean): Promise<string> {
  const allowed = async (tag: 'script' | 'style'): Promise<string> =>
    (await partsOf(page, tag)).map((hash) => `'sha256-${hash}'`).join(' ');
  const inline = await allowed('script');
  const sources = alone
    ? [`script-src ${inline}`, 'img-src data:']
    : [`script-src 'self' ${inline}`, "img-src 'self'", "manifest-src 'self'", "worker-src 'self'"];
  const directives = [
    "default-src 'none'",
    ...sources,
    `style-src ${await allowed('style')}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const policy = `<meta http-equiv="Content-Security-Policy" content="${directives.join('; ')}">`;
  return page.replace('<title>', () => `${policy}<title>`);
}
