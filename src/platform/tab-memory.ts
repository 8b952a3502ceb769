const PREFIX = 'blocos-de-bolso:';

/** Stores what this tab is showing, so that a reload can show it again. With no value, it forgets. */
export function remember(name: string, value: string | undefined): void {
  try {
    if (value === undefined) sessionStorage.removeItem(PREFIX + name);
    else sessionStorage.setItem(PREFIX + name, value);
  } catch {
    // Where storage is forbidden or full, a reload starts afresh.
  }
}

export function forgetAll(): void {
  try {
    for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  } catch {
    // Where storage is forbidden, nothing was stored.
  }
}

/** What this tab stored before it was reloaded. Opening the game's address anew is a launch, and recalls nothing. */
export function recall(name: string): string | undefined {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (visit?.type === 'navigate') remember(name, undefined);
  try {
    return sessionStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}
