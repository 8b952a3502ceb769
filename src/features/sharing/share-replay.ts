import { encode } from '../../replay/code.ts';
import type { Timeline } from '../../replay/timeline.ts';
import type { Rounds } from '../../service/rounds.ts';
import type { Notices } from '../../ui/notices.ts';
import { shareCode } from '../../ui/share-code.ts';
import { countOf } from '../../ui/text.ts';

/** `gameId` names one of the player's own games. Without it, the score is someone else's. */
export function shareReplay(
  { rounds, notices }: { rounds: Rounds; notices: Notices },
  { replay, result }: Timeline,
  gameId?: string,
): void {
  const points = countOf(result.score, 'ponto');
  const message = gameId
    ? `Fiz ${points} no Blocos de Bolso! Veja a partida:`
    : `Veja esta partida de ${points} no Blocos de Bolso:`;
  void shareCode(notices, { message, code: encode(replay), name: `replay-${result.score}` });
  if (gameId) void rounds.claimReplay(replay);
}
