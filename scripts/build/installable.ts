import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Adds the manifest and the service worker. */
export function installable(): Plugin[] {
  return VitePWA({
    manifest: JSON.parse(readFileSync(new URL('../../manifest.webmanifest', import.meta.url), 'utf8')),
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
