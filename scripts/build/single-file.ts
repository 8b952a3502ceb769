import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Makes the build one page that needs no other file. It comes after `inlineEntry`, which puts the code in the page. */
export function singleFile(fileName: string): Plugin {
  return {
    name: 'single-file',
    apply: 'build',
    enforce: 'post',
    config: () => ({
      build: {
        outDir: 'dist-single',
        copyPublicDir: false,
        rolldownOptions: { output: { codeSplitting: false } },
      },
    }),
    transformIndexHtml: {
      order: 'pre',
      handler: (page) =>
        page
          .replace(/<link rel="apple-touch-icon"[^>]*>/, '')
          .replace(
            /\/icons\/icon\.svg/,
            (path) => `data:image/svg+xml;base64,${readFileSync(`public${path}`, 'base64')}`,
          ),
    },
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const { 'index.html': page, ...others } = bundle;
        const leftOut = Object.keys(others);
        if (page?.type !== 'asset' || leftOut.length > 0) {
          return this.error(`Expected only a page, but the build also has: ${leftOut.join(', ')}.`);
        }
        delete bundle[page.fileName];
        this.emitFile({ type: 'asset', fileName, source: page.source });
      },
    },
  };
}
