import type { Plugin } from 'vite';

/** Vite wraps each `import()` in a preloader even with preloading off, and that would load before the first piece. */
export function plainImports(): Plugin {
  return {
    name: 'plain-imports',
    apply: 'build',
    enforce: 'pre',
    load: {
      filter: { id: /vite\/preload-helper/ },
      handler: () => 'export const __vitePreload = (load) => load();',
    },
  };
}
