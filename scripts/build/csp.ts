import type { Plugin } from 'vite';
import { hashesOf } from '../../worker/page-hashes.ts';

/** What a page may load besides its own inline scripts and styles. `blob:` is how Vite starts an inlined Web Worker. */
const SOURCES = {
  site: {
    'script-src': ["'self'"],
    'style-src': ["'self'"],
    'img-src': ["'self'"],
    'manifest-src': ["'self'"],
    'connect-src': ["'self'"],
    'worker-src': ["'self'", 'blob:'],
  },
  single: { 'script-src': [], 'style-src': [], 'img-src': ['data:'], 'worker-src': ['blob:'] },
};

/** Adds a Content-Security-Policy to each page. It must be the last plugin, because it hashes what the others inline. */
export function contentSecurityPolicy(build: keyof typeof SOURCES): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== 'asset' || !file.fileName.endsWith('.html')) continue;
          const page = String(file.source);
          const policy = await policyFor(page, SOURCES[build]);
          file.source = page.replace(
            '<title>',
            `<meta http-equiv="Content-Security-Policy" content="${policy}"><title>`,
          );
        }
      },
    },
  };
}

async function policyFor(page: string, sources: Record<string, string[]>): Promise<string> {
  const inline = (await hashesOf(page)).filter(({ isInline }) => isInline);
  const directives = Object.entries(sources).map(([name, allowed]) => {
    const hashes = inline.filter(({ tag }) => name === `${tag}-src`).map(({ hash }) => `'${hash}'`);
    return [name, ...allowed, ...hashes].join(' ');
  });
  return ["default-src 'none'", ...directives, "base-uri 'none'", "form-action 'none'"].join('; ');
}
