import { createRequire } from 'node:module';
import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data';
import { OLDEST_BROWSERS } from '../build/oldest-browsers.ts';

/** MDN's browser-compat-data. A feature is named by its path in it, such as `css.selectors.has`. */
export const data: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const { chrome, firefox, safari } = OLDEST_BROWSERS;
const FLOOR = { chrome, chrome_android: chrome, firefox, firefox_android: firefox, safari, safari_ios: safari };

export function featureAt(path: string): Identifier | undefined {
  return path
    .split('.')
    .reduce<Identifier | undefined>(
      (parent, key) => (parent && Object.hasOwn(parent, key) ? parent[key] : undefined),
      data as unknown as Identifier,
    );
}

/**
 * The oldest browsers that lack a feature. Partial support counts, because its notes are mostly about corners.
 * @param prefixes - The vendor prefixes with which it is also written.
 */
export function browsersWithout(path: string, prefixes: readonly string[] = []): string[] {
  const support = featureAt(path)?.__compat?.support;
  if (!support) return [];
  const isReached = (version: string | false | undefined, oldest: number): boolean =>
    typeof version === 'string' && (version.startsWith('≤') || Number.parseFloat(version) <= oldest);
  return Object.entries(FLOOR)
    .filter(([browser, oldest]) =>
      [support[browser as BrowserName] ?? []]
        .flat()
        .filter(
          ({ flags, alternative_name, prefix }) =>
            !flags && !alternative_name && (!prefix || prefixes.includes(prefix)),
        )
        .every(
          ({ version_added, version_removed }) =>
            !isReached(version_added, oldest) || isReached(version_removed, oldest),
        ),
    )
    .map(([browser, oldest]) => `${browser} ${oldest}`);
}
