/** As a stopwatch shows it: "0:07", "12:30", "1:02:03". */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}:${two(seconds)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

/** Roughly, in words: "40 s", "12 min", "3 h 5 min". */
export function formatDuration(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes === 0) return `${Math.floor(ms / 1000)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

const DAY = new Intl.DateTimeFormat('pt-BR', { day: '2-digit', month: '2-digit', year: '2-digit' });
const HOUR = new Intl.DateTimeFormat('pt-BR', { timeStyle: 'short' });

export function formatDay(timestamp: number): string {
  return DAY.format(timestamp);
}

export function formatMoment(timestamp: number): string {
  return `${formatDay(timestamp)} ${HOUR.format(timestamp)}`;
}
