import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';

const beside = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

/**
 * Leads a mangled link to the game. A host answers an unknown address with `404.html` or with `index.html`, so both get
 * the script. It is inlined, because no relative address works from there.
 */
export function notFound(): Plugin {
  let script = '';
  return {
    name: 'not-found',
    apply: 'build',
    async buildStart() {
      const [{ output }] = (await build({
        configFile: false,
        logLevel: 'error',
        build: { write: false, target: 'es2020', lib: { entry: beside('main.ts'), formats: ['iife'], name: 'page' } },
      })) as [Rolldown.RolldownOutput];
      script = output[0].code.trim();
    },
    transformIndexHtml: () => [{ tag: 'script', children: script, injectTo: 'body' }],
    generateBundle() {
      const source = readFileSync(beside('404.html'), 'utf8').replace(
        '</body>',
        () => `<script>${script}</script></body>`,
      );
      this.emitFile({ type: 'asset', fileName: '404.html', source });
    },
  };
}
