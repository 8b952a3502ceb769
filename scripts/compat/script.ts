import { type ESTree, parseSync, Visitor } from 'vite';
import { tooNewInCss } from './css.ts';
import { browsersWithout, featureAt } from './data.ts';

/** For each name of a method or property, the features that go by it. */
const MEMBERS = new Map<string, string[]>();

function addMembersOf(path: string): void {
  for (const key of Object.keys(featureAt(path) ?? {}).filter((key) => key !== '__compat')) {
    const name = key.replace(/_static$/, '');
    MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), `${path}.${key}`]);
    addMembersOf(`${path}.${key}`);
  }
}
addMembersOf('api');
addMembersOf('javascript.builtins');

const INSTANCES: Record<string, string> = {
  document: 'Document',
  navigator: 'Navigator',
  window: 'Window',
  crypto: 'Crypto',
};

const isTooNew = (path: string): boolean => browsersWithout(path).length > 0;

/**
 * The features of a script that one of the oldest browsers lacks, with those of the stylesheets and workers that it
 * holds as strings. A bundle has no types, so a member of an unknown object counts only if the script does not define
 * that name, and everything that goes by it is too new.
 */
export function tooNewInScript(code: string): string[] {
  const found: string[] = [];
  const read = new Set<string>();
  const defined = new Set<string>();
  const define = ({ key }: { key: object }): void => void ('name' in key && defined.add(String(key.name)));
  const inspect = (text: string): void => {
    if (/^\s*\(function\(|=>\{/.test(text)) found.push(...tooNewInScript(text));
    else if (/\{\s*[\w-]+:[^{}]+\}/.test(text)) found.push(...tooNewInCss(text));
  };
  const useGlobal = (node: ESTree.Expression): void => {
    if (node.type !== 'Identifier') return;
    found.push(...['api', 'api.Window', 'javascript.builtins'].map((home) => `${home}.${node.name}`).filter(isTooNew));
  };
  new Visitor({
    Literal: ({ value }) => void (typeof value === 'string' && inspect(value)),
    TemplateLiteral: ({ quasis }) => inspect(quasis.map(({ value }) => value.cooked).join('0')),
    Property: define,
    MethodDefinition: define,
    PropertyDefinition: define,
    AssignmentExpression({ left }) {
      if (left.type === 'MemberExpression' && left.object.type === 'ThisExpression') define({ key: left.property });
    },
    CallExpression: ({ callee }) => useGlobal(callee),
    NewExpression: ({ callee }) => useGlobal(callee),
    BinaryExpression: ({ right }) => useGlobal(right),
    MemberExpression({ object, property, computed }) {
      useGlobal(object);
      if (computed || property.type !== 'Identifier') return;
      const known = object.type === 'Identifier' ? memberOf(object.name, property.name) : undefined;
      if (!known) read.add(property.name);
      else if (isTooNew(known)) found.push(known);
    },
  }).visit(parseSync('script.js', code).program);

  for (const name of read) {
    const features = MEMBERS.get(name) ?? [];
    // Some new API has a member named for almost any plain word, such as `install` or `lost`.
    const isPlainWord = /^[a-z]+$/.test(name) && features.every((path) => path.startsWith('api.'));
    if (!defined.has(name) && !isPlainWord && features.length > 0 && features.every(isTooNew)) found.push(`.${name}`);
  }
  return found;
}

/** The feature that `object.name` is, if the object is a global. */
function memberOf(object: string, name: string): string | undefined {
  const type = INSTANCES[object];
  const paths = type
    ? [`api.${type}.${name}`]
    : [`api.${object}.${name}_static`, `javascript.builtins.${object}.${name}`];
  return paths.find(featureAt);
}
