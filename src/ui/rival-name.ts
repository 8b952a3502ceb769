import type { Rival } from '../model/rival.ts';

/** What to call a rival beside its score. It may be a nickname, so it belongs in a `<bdi>`. */
export function rivalName({ challenger, score }: Rival, record = 0): string {
  if (!challenger) return score < record ? 'Você antes' : 'Recorde';
  return challenger.isOwn ? 'Você antes' : challenger.nickname || 'Desafio';
}
