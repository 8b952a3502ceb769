import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { compactTemplates } from './scripts/build/compact-templates.ts';
import { inlineEntry } from './scripts/build/inline-entry.ts';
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
      // The browser keeps its own copy of the install icons, and needs the screenshots only before installing.
      globPatterns: ['*.{html,js}', 'icons/icon.svg'],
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
  // With CSS split, a lazy chunk that loads another would ask for the page's stylesheet, which is inlined and has no file.
  build: { assetsDir: '', modulePreload: false, cssCodeSplit: false },
  plugins:
    mode === 'single'
      ? [compactTemplates(), inlineEntry({ alone: true }), singleFile('blocos-de-bolso.html')]
      : [compactTemplates(), installable(), inlineEntry({ alone: false })],
}));
