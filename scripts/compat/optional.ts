/**
 * What the build may use although one of the oldest browsers lacks it, and why the game still works there. A name that
 * starts with a dot is a member of an object whose type the check cannot know.
 */
export const OPTIONAL: Readonly<Record<string, string>> = {
  '.createPolicy': 'Lit looks for Trusted Types first',
  '.dispose': 'A method of @preact/signals-core',
  '.emptyScript': 'Lit looks for Trusted Types first',
  '.getCoalescedEvents': 'Called with `?.`',
  '.hasBeenActive': 'Read with `?.`',
  '.initialValue': 'An option of @lit/context and @lit/task',
  '.readText': 'Called with `?.`; the player pastes without it',
  '.timeRemaining': 'Only in an idle callback',
  '.toHex': '@noble/hashes looks for it first',
  '.trustedTypes': 'Lit looks for it first',
  '.userChoice': 'Only after `beforeinstallprompt`',
  'api.CloseWatcher': 'Looked for first; without it, Back leaves a game in play, which is saved',
  'api.Navigator.canShare': 'Called with `?.`; the file is downloaded without it',
  'api.Navigator.share': 'Looked for first; the text is copied without it',
  'api.Navigator.userActivation': 'Read with `?.`',
  'api.Navigator.vibrate': 'Looked for first',
  'api.Navigator.wakeLock': 'Called with `?.`',
  'api.Window.requestIdleCallback': 'Looked for first; a timer stands in',
  'css.properties.-webkit-tap-highlight-color': 'Turns off what only those browsers do',
  'css.properties.-webkit-touch-callout': 'Turns off what only iOS does',
  'css.properties.cursor': 'A phone has no cursor',
  'css.properties.font-family.ui-rounded': 'Other fonts follow it',
  'css.properties.font-variant-emoji': 'A sign may be drawn in colour without it',
  'css.properties.forced-color-adjust': 'Only matters in forced colours',
  'css.properties.scrollbar-color': 'The scrollbar is the plain one without it',
  'css.properties.scrollbar-width': 'The scrollbar is the plain one without it',
  'css.properties.text-size-adjust': 'Turns off what only phones do',
  'css.properties.text-wrap': 'Lines are less even without it',
  'css.selectors.-webkit-slider-thumb': 'The thumb is the plain one without it',
  'javascript.builtins.Intl.Segmenter': 'Looked for first; a pattern stands in',
  'javascript.builtins.Symbol.dispose': '@preact/signals-core only writes it, as a key',
  'javascript.builtins.Uint8Array.fromHex': '@noble/hashes looks for it first',
};

/** An entry also covers the values of its property. */
export function isOptional(feature: string): boolean {
  return Object.keys(OPTIONAL).some((name) => feature === name || feature.startsWith(`${name}.`));
}
