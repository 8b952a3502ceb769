import type { Theme, ThemeName } from '../theme.ts';
import { CANDY } from './candy.ts';
import { SOFT } from './soft.ts';
import { VOXEL } from './voxel.ts';

export const THEMES: Readonly<Record<ThemeName, Theme>> = { soft: SOFT, candy: CANDY, voxel: VOXEL };
