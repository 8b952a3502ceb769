import type { Rolldown } from 'vite';

/** Features with no file of their own. The backup loads only with the settings; the rest are a few lines each. */
const FILES: Readonly<Record<string, string>> = {
  settings: 'settings',
  backup: 'settings',
  history: 'shared',
  install: 'shared',
  sharing: 'shared',
};

/** The entries and lazily imported files from which plain imports lead to a module. */
function rootsOf(id: string, graph: Rolldown.ChunkingContext): string[] {
  const reached = new Set([id]);
  for (const each of reached) for (const importer of graph.getModuleInfo(each)?.importers ?? []) reached.add(importer);
  return [...reached].filter((each) => {
    const info = graph.getModuleInfo(each);
    return info?.isEntry || info?.dynamicImporters.length;
  });
}

/**
 * Puts all that only features share into one chunk. The bundler would make one for each set of features, and small
 * files compress badly: together they cost several kB more to keep offline.
 */
export const sharedChunk: Rolldown.CodeSplittingGroup = {
  debugName: 'shared',
  includeDependenciesRecursively: false,
  name(id, graph) {
    const roots = rootsOf(id, graph);
    const isNeededBy = (file: string): boolean => roots.some((root) => root.endsWith(file));
    if (isNeededBy('/index.html')) return 'core';
    const isInComplete = isNeededBy('/app/complete.ts');
    // A saved theme loads before the first frame, and most players need none: neither may wait for the other.
    if (isNeededBy('/features/themes/index.ts')) return isInComplete ? 'painting' : 'themes';
    if (isInComplete) return 'complete';
    const files = new Set(roots.map((root) => FILES[/features\/(\w+)\/index/.exec(root)?.[1] ?? ''] ?? root));
    const [file = ''] = files;
    return files.size > 1 ? 'shared' : Object.values(FILES).includes(file) ? file : null;
  },
};
