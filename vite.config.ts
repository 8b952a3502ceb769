import { defineConfig } from 'vite';
import packageJson from './package.json' with { type: 'json' };
import { compress } from './scripts/build/compress.ts';
import { contentSecurityPolicy } from './scripts/build/csp.ts';
import { notFound } from './scripts/build/not-found/plugin.ts';
import { buildTarget, cssTargets } from './scripts/build/oldest-browsers.ts';
import { pwa } from './scripts/build/pwa.ts';
import { secondScript } from './scripts/build/second-script.ts';
import { singleFile } from './scripts/build/single-file.ts';
import { socialTags } from './scripts/build/social-tags.ts';

export default defineConfig(({ mode }) => ({
  // Relative addresses let one build work under any path.
  base: './',
  define: { APP_VERSION: JSON.stringify(packageJson.version) },
  css: { transformer: 'lightningcss', lightningcss: { targets: cssTargets, drafts: { customMedia: true } } },
  build: {
    target: buildTarget,
    assetsDir: '',
    modulePreload: { polyfill: false },
  },
  plugins: [
    mode === 'single'
      ? [singleFile('blocos-de-bolso.html'), contentSecurityPolicy('single')]
      : [
          pwa(),
          notFound(),
          secondScript(),
          socialTags(process.env.SITE_URL),
          contentSecurityPolicy('site'),
          compress(),
        ],
  ],
}));
