import type { Match } from '../../storage/match.ts';
export function showSettings(): void {}
export function showStatistics(): void {}
export function showInstallHelp(): void {}
export function watchMatch(_match: Match): void {}
export function shareMatch(_match: Match): void {}
