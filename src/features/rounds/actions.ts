import { ROWS } from '../../engine/board.ts';
import { topOf } from '../../model/stack.ts';
import { ownRowOf } from '../../model/table.ts';
import type { Replay } from '../../replay/code.ts';
import type { ReceivedLink } from '../../replay/round-link.ts';
import type { RoundKey } from '../../replay/run.ts';
import type { Rounds } from '../../service/rounds.ts';
import type { Services } from '../../ui/contexts.ts';
import { openDialog } from '../../ui/dialog.ts';
import { countOf } from '../../ui/text.ts';
import './bb-arrival.ts';
import { runOfRow } from './bb-round-table.ts';
import './bb-send-round.ts';

type Needs<Name extends keyof Services> = Pick<Services, Name> & { readonly rounds: Rounds };

/** Merges every link, and shows the round of the last. */
export function openRoundLinks({ rounds, notices }: Needs<'notices'>, links: readonly ReceivedLink[]): void {
  const arrivals = rounds.open(links);
  const arrival = arrivals.pop();
  if (arrival) openDialog('bb-arrival', { key: arrival.link, arrival });
  if (arrivals.length > 0) notices.show(`Mais ${countOf(arrivals.length, 'rodada')} em “Rodadas”.`);
}

/** Opens the share sheet for the round of one of the player's games. */
export async function sendRound({ rounds, screens }: Needs<'screens'>, key: RoundKey): Promise<void> {
  const { top } = screens;
  rounds.addOwnGames(key);
  await rounds.saveOwnRun(key);
  const own = ownRowOf(rounds.view(key).table);
  const heights = (await rounds.gamesOf(key, own && runOfRow(own))).map(({ board }) => ROWS - topOf(board));
  // A long game takes a moment, in which the player may have moved on.
  if (own && screens.top === top) openDialog('bb-send-round', { key, heights });
}

/** Starts an attempt in the round of a replay, which is a friend's unless it has a `gameId`. */
export async function playSamePieces(
  { rounds, screens }: Needs<'screens'>,
  replay: Replay,
  gameId?: string,
): Promise<void> {
  const { top } = screens;
  rounds.addOwnGames(replay);
  if (!gameId) await rounds.addFriendsGame(replay);
  if (screens.top !== top) return;
  screens.closeAll();
  rounds.play(replay);
}
