import type { Features } from '../ui/app.ts';

/** The features that load on first use. Others reach one through `app.open` or `app.load`, by its name here. */
const LOADERS = {
  backup: () => import('../features/backup/index.ts'),
  challenge: () => import('../features/challenge/index.ts'),
  install: () => import('../features/install/index.ts'),
  lesson: () => import('../features/lesson/index.ts'),
  scenery: () => import('../features/scenery/index.ts'),
  settings: () => import('../features/settings/index.ts'),
  sharing: () => import('../features/sharing/index.ts'),
  statistics: () => import('../features/statistics/index.ts'),
  themes: () => import('../features/themes/index.ts'),
  viewer: () => import('../features/viewer/index.ts'),
};

type Loaded = { readonly [Name in keyof typeof LOADERS]: Awaited<ReturnType<(typeof LOADERS)[Name]>> };

declare module '../ui/app.ts' {
  interface Features extends Loaded {}
}

export function loadFeature<Name extends keyof Features>(name: Name): Promise<Features[Name]> {
  return LOADERS[name]() as Promise<Features[Name]>;
}
