import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { hashesOf, integrityOf } from '../../worker/page-hashes.ts';

/** Adds the web app manifest, and builds `worker/sw.ts` with the list of files to precache. */
export function pwa(): Plugin[] {
  return VitePWA({
    manifest: JSON.parse(readFileSync(new URL('../../manifest.webmanifest', import.meta.url), 'utf8')),
    injectRegister: false,
    strategies: 'injectManifest',
    srcDir: 'worker',
    filename: 'sw.ts',
    injectManifest: {
      rollupFormat: 'iife',
      // Browsers ask for these two icons on every visit. The other pictures are needed only to install.
      globPatterns: ['index.html', '*.{js,css,webmanifest}', 'icons/{icon.svg,icon-192.png}'],
      dontCacheBustURLsMatching: /-[\w-]{8}\.(js|css)$/,
    },
    integration: {
      configureCustomSWViteBuild(config) {
        config.logLevel = 'warn';
      },
      beforeBuildServiceWorker({ injectManifest, outDir }) {
        // The plugin's own entries would skip the transform.
        injectManifest.additionalManifestEntries = [];
        injectManifest.manifestTransforms = [
          async (entries) => ({ manifest: await Promise.all(entries.map((entry) => withHashes(outDir, entry))) }),
        ];
      },
    },
  });
}

/** Adds the hashes against which the worker checks a download. */
async function withHashes<Entry extends { url: string }>(folder: string, entry: Entry): Promise<Entry> {
  const bytes = readFileSync(join(folder, entry.url));
  return entry.url.endsWith('.html')
    ? { ...entry, elementHashes: (await hashesOf(String(bytes))).map(({ hash }) => hash) }
    : { ...entry, integrity: await integrityOf(bytes) };
}
