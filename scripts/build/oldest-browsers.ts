/**
 * The oldest browsers that can play: the first with `roundRect` and adopted stylesheets. Cheap phones stop getting
 * updates early. The build translates syntax for them, and `scripts/compat` finds what cannot be translated.
 */
export const OLDEST_BROWSERS = { chrome: 99, firefox: 112, safari: 16.4 } as const;

/** As Vite names them. */
export const buildTarget = Object.entries(OLDEST_BROWSERS).map(([browser, version]) => `${browser}${version}`);

/** As Lightning CSS numbers them: a byte each for the major, minor and patch version. */
export const cssTargets = Object.fromEntries(
  Object.entries(OLDEST_BROWSERS).map(([browser, version]) => {
    const [major = 0, minor = 0] = String(version).split('.').map(Number);
    return [browser, (major << 16) | (minor << 8)];
  }),
);
