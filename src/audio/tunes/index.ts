import type { Settings } from '../../model/settings.ts';
import { BAIAO } from './baiao.ts';
import { KOROBEINIKI } from './korobeiniki.ts';
import type { Tune } from './tune.ts';

/** Taking a tune out of here takes it out of the build. */
export const TUNES: Partial<Record<Settings['tune'], Tune>> = { korobeiniki: KOROBEINIKI, baiao: BAIAO };

/** A stored setting may name a tune that this build has left out. */
export function tuneNamed(name: Settings['tune']): Tune {
  return TUNES[name] ?? BAIAO;
}
