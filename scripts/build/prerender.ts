import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { type Plugin, runnerImport } from 'vite';

type Shell = typeof import('../../src/shell/prerender.ts');

/** Fills the page's empty elements from their own Lit views, so that the first frame needs no Lit. */
export function prerender(): Plugin {
  return {
    name: 'prerender',
    async transformIndexHtml(page) {
      const { module } = await runnerImport<Shell>('./src/shell/prerender.ts', { logLevel: 'error' });
      const parts = module.prerenderShell((view) => collectResultSync(render(view)));
      return Object.entries(parts).reduce((filled, [name, markup]) => {
        const end = `></${name}>`;
        if (!filled.includes(end)) throw new Error(`index.html has no empty <${name}> to fill.`);
        return filled.replace(end, () => `>${markup}</${name}>`);
      }, page);
    },
  };
}
