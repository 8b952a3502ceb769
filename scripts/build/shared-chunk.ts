import type { Rolldown } from 'vite';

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
    // The history is a few lines over what the others share, and never loads without it.
    return roots.length > 1 || isNeededBy('/features/history/index.ts') ? 'shared' : null;
  },
};
