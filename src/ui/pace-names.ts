import type { Pace } from '../engine/rules.ts';

export const PACE_NAMES: Readonly<Record<Pace, string>> = { original: 'Original', calm: 'Tranquilo' };
