export type Scenery = 'meadow' | 'cave' | 'lava';

/** The Voxel theme's scenery. It is in the model because both rendering and sound use it. */
export function sceneryAt(lines: number): Scenery {
  if (lines >= 25) return 'lava';
  return lines >= 10 ? 'cave' : 'meadow';
}
