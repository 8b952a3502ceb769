import type { Plugin } from 'vite';

/**
 * Drops the line breaks and indentation between the tags of Lit templates, which minifiers must leave alone.
 * The one rule it asks of a template: a space that matters between two tags stays on one line with them.
 */
export function compactTemplates(): Plugin {
  return {
    name: 'compact-templates',
    enforce: 'pre',
    transform: {
      filter: { id: /\/src\/components\/.*\.ts$/ },
      handler: (code) => ({
        code: code.replace(/(html`|>|\})\n\s+(?=<[a-z/]|\$\{|`)/g, '$1'),
        map: null,
      }),
    },
    apply: 'build',
  };
}
