import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { compactTemplates } from './scripts/build/compact-templates.ts';
import { inlineEntry } from './scripts/build/inline-entry.ts';
import { plainImports } from './scripts/build/plain-imports.ts';
import { singleFile } from './scripts/build/single-file.ts';

function readJson(file: string): Record<string, unknown> {
  return JSON.parse(readFileSync(new URL(file, import.meta.url), 'utf8'));
}

function installable(): Plugin[] {
  return VitePWA({
    manifest: readJson('./manifest.webmanifest'),
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    workbox: {
      // The browser asks for these two icons on every visit. It needs the other pictures only to install.
      globPatterns: ['*.{html,js}', 'icons/{icon.svg,icon-192.png}'],
      navigateFallback: 'index.html',
      dontCacheBustURLsMatching: /-[\w-]{8}\.js$/,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}

export default defineConfig(({ mode }) => ({
  // Relative addresses let one build work under any path.
  base: './',
  define: { APP_VERSION: JSON.stringify(readJson('./package.json').version) },
  css: { transformer: 'lightningcss', lightningcss: { drafts: { customMedia: true } } },
  build: {
    // The first versions with `roundRect` and adopted stylesheets. Cheap phones stop getting updates early.
    target: ['chrome99', 'firefox112', 'safari16.4'],
    assetsDir: '',
    modulePreload: false,
    // Otherwise a lazy chunk that loads another asks for the page's stylesheet, which is inlined and has no file.
    cssCodeSplit: false,
  },
  plugins:
    mode === 'single'
      ? [compactTemplates(), plainImports(), inlineEntry({ alone: true }), singleFile('blocos-de-bolso.html')]
      : [compactTemplates(), plainImports(), installable(), inlineEntry({ alone: false })],
}));
