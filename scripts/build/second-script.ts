import type { Plugin } from 'vite';

/**
 * Names the second script in the page, for `app/import-features.ts`. A link's screen is in that script, so when the
 * address has a link, which is always in its fragment, the page downloads it beside the first. Otherwise it would only
 * slow the first piece.
 */
export function secondScript(): Plugin {
  return {
    name: 'second-script',
    apply: 'build',
    transformIndexHtml(_page, { chunk }) {
      const href = `./${chunk?.dynamicImports[0]}`;
      const link = JSON.stringify({ rel: 'modulepreload', href });
      const children = `if (location.hash) document.head.append(Object.assign(document.createElement('link'), ${link}));`;
      return [{ tag: 'script', attrs: { 'data-second-script': href }, children, injectTo: 'head' }];
    },
  };
}
