import { gameOfRow, ownRowOf } from '../../model/season/leaderboard.ts';
import { type RoundAddress, type RoundView, roundOf } from '../../model/season/view.ts';
import { stackHeight } from '../../model/stack.ts';
import { recall } from '../../platform/tab-memory.ts';
import type { Replay } from '../../replay/code.ts';
import { ENDED, nextSeasonKey } from '../../replay/round-key.ts';
import type { ReceivedLink } from '../../replay/round-link.ts';
import type { Timeline } from '../../replay/timeline.ts';
import type { GameHistory } from '../../service/game-history.ts';
import type { Rounds } from '../../service/rounds.ts';
import type { Services } from '../../ui/contexts.ts';
import { openDialog } from '../../ui/dialog.ts';
import { countOf } from '../../ui/text.ts';
import './bb-arrival.ts';
import './bb-send-round.ts';
import type { Named } from '../../model/season/names.ts';
import { type News, newsOf } from './news.ts';
import { play } from './ways.ts';

type Needs<Name extends keyof Services> = Pick<Services, Name> & { readonly rounds: Rounds };

/** Merges every link, and shows the season of the last. */
export function openRoundLinks(
  { rounds, notices }: Needs<'notices'>,
  links: readonly ReceivedLink[],
  replay?: Timeline,
): void {
  const arrivals = rounds.open(links);
  const arrival = arrivals.pop();
  if (!arrival) return;
  const { link, before } = arrival;
  openDialog('bb-arrival', { link, replay, news: newsBeforeReload(link) ?? newsOf(before, rounds.season(link)) });
  if (arrivals.length > 0) notices.show(`Mais ${countOf(arrivals.length, 'rodada')} em “Rodadas”.`);
}

function newsBeforeReload(link: ReceivedLink): News | undefined {
  const [code, news] = JSON.parse(recall('news') ?? '[]') as [string?, News?];
  return code === link.code ? news : undefined;
}

/** Opens the sending sheet for a round's season. `lacked` is whose scores the link being answered did not have. */
export async function sendRound(
  needs: Needs<'screens'> & { readonly history: GameHistory },
  key: RoundAddress,
  lacked?: readonly Named[],
): Promise<void> {
  const { rounds, screens, history } = needs;
  const { top } = screens;
  const latest = roundOf(rounds.round(key).season);
  const placements = await rounds.games.ownPlacements(latest);
  const best = ownRowOf(latest.leaderboard);
  const games = await rounds.games.play(latest.key, best && gameOfRow({ ...best, placements }));
  const story = {
    heights: games.map(({ board }) => stackHeight(board)),
    record: recordIn(latest, history),
    followsSeason: rounds.all.some(
      (season) => season.stage === ENDED && nextSeasonKey(season).seed === latest.key.seed,
    ),
    lacked,
  };
  // A long game takes a moment, in which the player may have moved on.
  if (screens.top === top) openDialog('bb-send-round', { key, placements, story });
}

/** The player's record, if a game of this round set it by beating an earlier game. */
function recordIn({ key, attempts }: RoundView, history: GameHistory): number | undefined {
  const [best] = [...attempts].sort((a, b) => b.score - a.score);
  const others = history.games.filter(({ id, pace }) => pace === key.pace && id !== best?.id);
  if (!best || others.length === 0 || others.some(({ score }) => score >= best.score)) return undefined;
  return (history.unfinishedRecord(key.pace)?.score ?? 0) <= best.score ? best.score : undefined;
}

/** Starts an attempt in the round of a replay, which is a friend's unless it has a `gameId`. */
export async function playSamePieces(needs: Needs<'screens'>, replay: Replay, gameId?: string): Promise<void> {
  const { top } = needs.screens;
  if (!gameId) await needs.rounds.addFriendsGame(replay);
  if (needs.screens.top === top) play(needs, replay);
}
