import type { Plugin } from 'vite';

/**
 * A link's screen is in the second script. When the address has a link, which is always in its fragment, the page
 * downloads that script beside the first. Otherwise it would only slow the first piece.
 */
export function preloadForLinks(): Plugin {
  return {
    name: 'preload-for-links',
    apply: 'build',
    transformIndexHtml(_page, { chunk }) {
      const link = JSON.stringify({ rel: 'modulepreload', href: `./${chunk?.dynamicImports[0]}` });
      const children = `if (location.hash) document.head.append(Object.assign(document.createElement('link'), ${link}));`;
      return [{ tag: 'script', children, injectTo: 'head' }];
    },
  };
}
