import type { Settings } from '../../model/settings.ts';
import type { Theme } from '../theme.ts';
import { CANDY } from './candy.ts';
import { SOFT } from './soft.ts';
import { VOXEL } from './voxel.ts';

export type ThemeName = Settings['theme'];

export const THEMES: Readonly<Record<ThemeName, Theme>> = { soft: SOFT, candy: CANDY, voxel: VOXEL };
