import { afterEach, expect, it, vi } from 'vitest';
import { formatClock, formatDateTime } from '../../src/ui/time-text.ts';

afterEach(() => vi.unstubAllEnvs());

it('gives a moment in the time zone that the device is in now', () => {
  const moment = Date.parse('2027-01-05T03:07:00Z');
  vi.stubEnv('TZ', 'America/Sao_Paulo');
  expect(formatDateTime(moment)).toBe('05/01/27 00:07');
  vi.stubEnv('TZ', 'America/Manaus');
  expect(formatDateTime(moment)).toBe('04/01/27 23:07');
});

it('counts whole seconds, as a stopwatch does', () => {
  expect([5999, 750_000, 3_723_000].map(formatClock)).toEqual(['0:05', '12:30', '1:02:03']);
});
