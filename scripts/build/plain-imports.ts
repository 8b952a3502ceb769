import type { Plugin } from 'vite';

/** Vite wraps each `import()` in a preloader even with preloading off, and that would load before the first piece. */
export function plainImports(): Plugin {
  let wasAsked = false;
  return {
    name: 'plain-imports',
    apply: 'build',
    enforce: 'pre',
    load: {
      filter: { id: /vite\/preload-helper/ },
      handler() {
        wasAsked = true;
        return 'export const __vitePreload = (load) => load();';
      },
    },
    generateBundle() {
      if (!wasAsked) this.error('Vite did not ask for its preload helper: this plugin no longer replaces it.');
    },
  };
}
