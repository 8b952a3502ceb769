/** What has gone wrong in the current test, in any of its browsers. A worker runs one test at a time. */
export const problems = {
  /** Uncaught exceptions and console errors, which include breaches of the Content-Security-Policy. */
  errors: [],
  /** Requests to anything but a test's own server. */
  strangers: [],
};

const LISTENERS = Object.entries({
  weberror: (error) => problems.errors.push(error.error().message),
  console(message) {
    // The browser asks for this by itself on a page that is not the game.
    const isAboutIcon = message.location().url.endsWith('/favicon.ico');
    if (message.type() === 'error' && !isAboutIcon) problems.errors.push(message.text());
  },
  request(request) {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && hostname !== '127.0.0.1') problems.strangers.push(request.url());
  },
});

const watched = new Set();

/** The `test` of this folder does this for each new context. A browser that a test launches is watched by its `GamePage`. */
export function watch(context) {
  if (watched.has(context)) return;
  watched.add(context);
  for (const [event, listener] of LISTENERS) context.on(event, listener);
}

/** Gives the test's problems. A page that it leaves open is not held against the next one. */
export function stopWatching() {
  for (const context of watched) for (const [event, listener] of LISTENERS) context.off(event, listener);
  watched.clear();
  return { errors: problems.errors.splice(0), strangers: problems.strangers.splice(0) };
}
