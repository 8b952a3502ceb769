function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}

/** As a stopwatch shows it: "0:07", "12:30", "1:02:03". */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (value: number): string => twoDigits(value % 60);
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}:${two(seconds)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

/** Roughly, in words: "40 s", "12 min", "3 h 5 min". */
export function formatDuration(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes === 0) return `${Math.floor(ms / 1000)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** "25/12/26". By hand: a kept `Intl` formatter stays in its first time zone, and a new one for each row is slow. */
export function formatDay(timestamp: number): string {
  const date = new Date(timestamp);
  return [date.getDate(), date.getMonth() + 1, date.getFullYear() % 100].map(twoDigits).join('/');
}

export function formatDateTime(timestamp: number): string {
  const date = new Date(timestamp);
  return `${formatDay(timestamp)} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}
