import { type Plugin, parseSync, Visitor } from 'vite';

/** Gives the code with no line breaks or indentation between the tags of its Lit templates. */
export function compact(file: string, code: string): string {
  const spans: { start: number; end: number }[] = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type === 'Identifier' && /^(html|svg)$/.test(tag.name)) spans.push(...quasi.quasis);
    },
  }).visit(parseSync(file, code).program);

  // From the end, so that the earlier spans stay where they are. A span includes its `, } or ${.
  return spans
    .sort((a, b) => b.start - a.start)
    .reduce((text, { start, end }) => {
      const markup = text.slice(start, end).replace(/(^.|>)\n\s*(?=<|\$\{$|`$)/g, '$1');
      return text.slice(0, start) + markup + text.slice(end);
    }, code);
}

/** Minifiers must leave templates alone. The one rule: a space that matters between two tags stays on their line. */
export function compactTemplates(): Plugin {
  return {
    name: 'compact-templates',
    enforce: 'pre',
    transform: {
      filter: { id: { include: /\.ts$/, exclude: /node_modules/ }, code: /(html|svg)`/ },
      handler: (code, file) => ({ code: compact(file, code), map: null }),
    },
  };
}
