import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import { allowingOnly, inlineSources } from '../policy.ts';

const beside = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

/** Adds `404.html`, which leads a mangled link to the game. It is sent for any address, so it can name no file. */
export function notFoundPage(): Plugin {
  return {
    name: 'not-found-page',
    apply: 'build',
    async generateBundle() {
      const [{ output }] = (await build({
        configFile: false,
        logLevel: 'error',
        build: { write: false, target: 'es2020', lib: { entry: beside('main.ts'), formats: ['iife'], name: 'page' } },
      })) as [Rolldown.RolldownOutput];
      const script = `<script type="module">${output[0].code}</script>`;
      const page = readFileSync(beside('404.html'), 'utf8').replace('</body>', () => `${script}</body>`);
      const allowed = await inlineSources(page);
      const source = allowingOnly(page, [`script-src 'self' ${allowed}`, `style-src ${allowed}`, "base-uri 'none'"]);
      this.emitFile({ type: 'asset', fileName: '404.html', source });
    },
  };
}
