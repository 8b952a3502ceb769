import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { compactTemplates } from './scripts/build/compact-templates.ts';
import { inlineEntry } from './scripts/build/inline-entry.ts';
import { installable } from './scripts/build/installable.ts';
import { plainImports } from './scripts/build/plain-imports.ts';
import { prerender } from './scripts/build/prerender.ts';
import { sharedChunk } from './scripts/build/shared-chunk.ts';
import { singleFile } from './scripts/build/single-file.ts';
import { socialTags } from './scripts/build/social-tags.ts';

function readJson(file: string): Record<string, unknown> {
  return JSON.parse(readFileSync(new URL(file, import.meta.url), 'utf8'));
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
    rolldownOptions: { output: { codeSplitting: { groups: [sharedChunk] } } },
  },
  plugins: [
    compactTemplates(),
    prerender(),
    plainImports(),
    mode === 'single'
      ? [inlineEntry({ alone: true }), singleFile('blocos-de-bolso.html')]
      : [installable(), socialTags(process.env.SITE_URL), inlineEntry({ alone: false })],
  ],
}));
