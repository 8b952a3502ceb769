import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { HOME_MARKER } from '../../src/platform/home.ts';
import { partsOf, sha256 } from '../../worker/page.ts';
import { notFoundPage } from './not-found/plugin.ts';

/** Adds what a site needs and the single file does not: the manifest, the service worker and the 404 page. */
export function installable(): Plugin[] {
  const pwa = VitePWA({
    manifest: JSON.parse(readFileSync(new URL('../../manifest.webmanifest', import.meta.url), 'utf8')),
    injectRegister: false,
    strategies: 'injectManifest',
    srcDir: 'worker',
    filename: 'sw.ts',
    injectManifest: {
      rollupFormat: 'iife',
      // The other pictures are needed only to install, which takes a connection anyway.
      globPatterns: ['*.{html,js,webmanifest}', 'icons/icon.svg'],
      globIgnores: ['index.html', '404.html', HOME_MARKER],
    },
    integration: {
      configureCustomSWViteBuild(config) {
        config.logLevel = 'warn';
      },
      beforeBuildServiceWorker({ injectManifest, outDir }) {
        // The plugin's own entries would skip the transform.
        injectManifest.additionalManifestEntries = [];
        injectManifest.manifestTransforms = [
          async (entries) => ({ manifest: await Promise.all(entries.map((entry) => withChecks(outDir, entry))) }),
        ];
      },
    },
  });
  return [...pwa, notFoundPage()];
}

/**
 * Adds what the worker knows a file by. Even a script with a hash in its name gets a revision: Workbox trusts what it
 * finds under a cache key, and the keys without one may hold anything.
 */
async function withChecks(folder: string, { url, size }: { url: string; size: number }) {
  const bytes = readFileSync(join(folder, url));
  const hash = await sha256(bytes);
  const check = url.endsWith('.html') ? { parts: await partsOf(String(bytes)) } : { integrity: `sha256-${hash}` };
  if (check.parts?.length === 0) throw new Error(`${url} has no script or style by which to know it.`);
  return { url, size, revision: hash.slice(0, 8), ...check };
}
