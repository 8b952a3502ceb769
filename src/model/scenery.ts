export type Scenery = 'meadow' | 'cave' | 'lava';

/** Where the Voxel theme has got to. Here because both its picture and its sound follow it. */
export function sceneryAt(lines: number): Scenery {
  if (lines >= 25) return 'lava';
  return lines >= 10 ? 'cave' : 'meadow';
}
