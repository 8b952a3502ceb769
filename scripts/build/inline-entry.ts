import { minifySync, type Plugin, type Rolldown } from 'vite';
import { CORE, INSTALLED_PAGE } from '../../worker/page.ts';
import { withPolicy } from './policy.ts';

/** Where the inlined entry leaves what it shares with the lazy chunks. */
const SHARED = 'globalThis[Symbol.for("blocos-de-bolso")]';
const EXPORT_LIST = /export\s*\{([^}]*)\};?\s*$/;

/**
 * Puts the entry's script at the end of the page, saving a round trip before the first piece. Unless the page is to be
 * `alone`, it also makes the page that the worker keeps, which has that script in a file.
 *
 * Lazy chunks import the rules and the service from the entry's file, and loading that file would start the game a second
 * time. So the file is replaced by a few lines that hand over what the inlined copy exports. They hand over values,
 * not live bindings: the entry must not export a `let`.
 */
export function inlineEntry({ alone }: { alone: boolean }): Plugin {
  return {
    name: 'inline-entry',
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        const files = Object.values(bundle);
        const page = bundle['index.html'];
        const entry = files.find((file) => file.type === 'chunk' && file.isEntry);
        if (page?.type !== 'asset' || entry?.type !== 'chunk') return this.error('Expected a page and an entry chunk.');
        if (files.some((file) => file.fileName.endsWith('.css'))) {
          return this.error('A stylesheet is imported by index.html, or with ?inline. It cannot have a file.');
        }
        if (entry.imports.length > 0) {
          return this.error(`The entry must stand alone, but it imports ${entry.imports.join(', ')}.`);
        }
        for (const id of alone ? [] : entry.moduleIds) {
          if (/node_modules.@?lit/.test(id)) this.error(`The first frame does without Lit, but the entry has ${id}.`);
          if (/^export (let|var) /m.test(this.getModuleInfo(id)?.code ?? '')) {
            this.error(`${id} is in the entry and exports a variable, whose changes lazy chunks would not see.`);
          }
        }
        if (entry.exports.length > 0 && !EXPORT_LIST.test(entry.code)) this.error('Found no exports to hand over.');

        const script = asClassicScript(detach(entry)).replaceAll('</script', '<\\/script');
        if (script.includes('import.meta')) this.error('Of import.meta, the entry may use only the url.');
        if (entry.exports.length === 0) delete bundle[entry.fileName];

        const markup = String(page.source)
          .replace(/<script [^>]*><\/script>/, '')
          .replace(/>\s*\n\s*</g, '><')
          .replace(/(?<=<script>).*?(?=<\/script>)/gs, (code) => minifySync('page.js', code, { compress: false }).code);
        page.source = await withPolicy(endingIn(markup, `<script>${script}</script>`), alone);
        if (alone) return;

        const core = this.getFileName(this.emitFile({ type: 'asset', name: `${CORE}.js`, source: script }));
        this.emitFile({ type: 'asset', fileName: INSTALLED_PAGE, source: await installedPage(markup, core) });
      },
    },
  };
}

async function installedPage(markup: string, core: string): Promise<string> {
  const page = markup
    // This one tells an old browser that it cannot play, and such a browser never installs the game.
    .replace(/<script>.*?<\/script>/s, '')
    .replace('</title>', `</title><link rel="preload" as="script" href="${core}">`);
  // The policy first: it allows the core as one of the game's files, and needs no hash for it.
  return endingIn(await withPolicy(page, false), `<script src="${core}"></script>`);
}

function endingIn(page: string, element: string): string {
  return page.replace('</body>', () => `${element}</body>`);
}

/** Returns the entry's code, publishing its exports, and leaves in its file only the handover. */
function detach(entry: Rolldown.OutputChunk): string {
  const code = entry.code.trim();
  const items = EXPORT_LIST.exec(code)?.[1]?.split(',') ?? [];
  // An export may be named by a keyword, such as `in`, so the handover reuses the entry's own variables.
  const variables = `[${items.map((item) => item.trim().split(' as ')[0])}]`;
  entry.code = `var ${variables}=${SHARED};export{${items}};\n`;
  return code.replace(EXPORT_LIST, () => `;${SHARED}=${variables};`);
}

/** A module waits a turn once it is compiled, in which the browser lays out a page that the script then changes. */
function asClassicScript(code: string): string {
  return `(function(){"use strict";${code.replaceAll('import.meta.url', 'document.baseURI')}})()`;
}
