import { type CssNode, type Declaration, parse, walk } from 'css-tree';
import { browsersWithout, data, featureAt } from './data.ts';

/** Units that the data lists by family. */
const UNIT_FAMILIES: Record<string, RegExp> = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
};

/** Functions are filed under `css.types` itself, or under their type. */
const FUNCTION_HOMES = ['css.types', ...Object.keys(data.css.types ?? {}).map((type) => `css.types.${type}`)];

/**
 * The features of a stylesheet that one of the oldest browsers lacks. What lies inside `@supports` is not looked at:
 * that is how a stylesheet says that it can do without.
 */
export function tooNewInCss(css: string): string[] {
  const found: string[] = [];
  const check = (paths: string[], prefixes?: string[]): void => {
    found.push(...paths.filter((path) => browsersWithout(path, prefixes).length > 0));
  };
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    if (node.type === 'Declaration') {
      const siblings = this.block?.children.toArray().filter((other) => other.type === 'Declaration') ?? [];
      const { name } = splitPrefix(node.property);
      const spellings = siblings.map(({ property }) => splitPrefix(property)).filter((other) => other.name === name);
      check(
        featuresOfDeclaration(node),
        spellings.map(({ prefix }) => prefix),
      );
    } else if (node.type === 'Rule' && this.rule) check(['css.selectors.nesting']);
    else check(featuresOf(node, this.atrule?.name));
    return undefined;
  });
  return found;
}

function splitPrefix(property: string): { prefix: string; name: string } {
  const prefix = /^-(webkit|moz)-/.exec(property)?.[0] ?? '';
  return { prefix, name: property.slice(prefix.length) };
}

function featuresOfDeclaration({ property, value }: Declaration): string[] {
  const path = `css.properties.${featureAt(`css.properties.${property}`) ? property : splitPrefix(property).name}`;
  const words = value.type === 'Value' ? value.children.toArray().filter((word) => word.type === 'Identifier') : [];
  return [path, ...words.map(({ name }) => `${path}.${name}`)];
}

function featuresOf(node: CssNode, atRule: string | undefined): string[] {
  switch (node.type) {
    case 'Atrule':
      return [`css.at-rules.${node.name}`];
    case 'Feature':
      return [`css.at-rules.${atRule}.${node.name.replace(/^(min|max)-/, '')}`];
    case 'FeatureRange':
      return [`css.at-rules.${atRule}.range_syntax`];
    case 'Condition':
      return node.children.some((part) => part.type === 'Identifier' && part.name !== 'and')
        ? [`css.at-rules.${atRule}.or_syntax`]
        : [];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`css.selectors.${node.name}`];
    case 'Nth':
      return node.selector ? ['css.selectors.nth-child.of_syntax'] : [];
    case 'Dimension':
      return [
        `css.types.length.${Object.entries(UNIT_FAMILIES).find(([, units]) => units.test(node.unit))?.[0] ?? node.unit}`,
      ];
    case 'Function':
      return FUNCTION_HOMES.map((home) => `${home}.${node.name}`);
    default:
      return [];
  }
}
