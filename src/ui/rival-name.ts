import type { Rival } from '../model/rival.ts';

/** What to call a rival beside its score. It may be a nickname, so it belongs in a `<bdi>`. */
export function rivalName({ challenger }: Pick<Rival, 'challenger'>): string {
  if (!challenger) return 'Recorde';
  return challenger.isOwn ? 'Você antes' : challenger.nickname || 'Desafio';
}
