import { readFileSync } from 'node:fs';
import type { Plugin, PluginOption } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

/** Builds the game as one page in `dist-single/`. The library inlines scripts and styles, but not the icons. */
export function singleFile(fileName: string): PluginOption {
  const inlineIcon: Plugin = {
    name: 'inline-icon',
    transformIndexHtml: {
      order: 'pre',
      handler: (page) =>
        page
          .replace(/<link rel="apple-touch-icon"[^>]*>/, '')
          .replace('/icons/icon.svg', (path) => `data:image/svg+xml;base64,${readFileSync(`public${path}`, 'base64')}`),
    },
    config: () => ({ build: { outDir: 'dist-single', copyPublicDir: false } }),
  };
  return [inlineIcon, viteSingleFile({ outputFileName: fileName })];
}
