import type { Scenery } from '../../model/scenery.ts';
import { CAVE } from './cave.ts';
import { LAVA } from './lava.ts';
import type { Landscape } from './layers.ts';
import { MEADOW } from './meadow.ts';

export const LANDSCAPES: Readonly<Record<Scenery, Landscape>> = { meadow: MEADOW, cave: CAVE, lava: LAVA };
