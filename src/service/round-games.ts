import { type Signal, signal } from '@preact/signals-core';
import type { Game } from '../engine/types.ts';
import { ownRowOf } from '../model/season/leaderboard.ts';
import { followedRow, targetIn } from '../model/season/round-target.ts';
import { counts, type RoundView } from '../model/season/view.ts';
import type { Target } from '../model/target.ts';
import { type Placements, placementsOf, playPlacements } from '../replay/coded-placements.ts';
import { type RoundKey, roundId } from '../replay/round-key.ts';
import type { GameHistory } from './game-history.ts';
import { inSlices } from './scheduler.ts';

/** The games behind a round's scores. Each takes a moment to work out, and none is stored. */
export class RoundGames {
  private readonly worked = new Map<string, Signal<unknown>>();

  constructor(private readonly history: GameHistory) {}

  /** The game after each piece. Empty if stored placements are damaged. */
  async play(key: RoundKey, placements: Placements | undefined): Promise<Game[]> {
    return (placements && (await inSlices(playPlacements(key, placements)))) ?? [];
  }

  /** Of the player's best finished game that counts. */
  async ownPlacements(round: RoundView): Promise<Placements | undefined> {
    for (const { id } of this.ownCandidates(round)) {
      const replay = await this.history.replay(id);
      const placements = replay && (await inSlices(placementsOf(replay)));
      if (placements) return placements;
    }
    return ownRowOf(round.leaderboard)?.placements;
  }

  /** A signal: the scores to beat are there at once, and the followed game's scores when they have been worked out. */
  targetIn(round: RoundView): Target | undefined {
    const [best] = this.ownCandidates(round);
    const own = best && this.whenReady(best.id, () => this.ownPlacements(round));
    const leaderboard = round.leaderboard.map((row) => (row.isOwn && own ? { ...row, placements: own } : row));
    const followed = followedRow(leaderboard)?.placements;
    const scoresOf = async (): Promise<number[]> => (await this.play(round.key, followed)).map(({ score }) => score);
    const scores = followed && this.whenReady(`${roundId(round.key)} ${followed.code}`, scoresOf);
    const target = targetIn(leaderboard);
    return target && { ...target, scores: scores?.length ? scores : undefined };
  }

  /** The finished attempts that are better than any placements already known, best first. */
  private ownCandidates(round: RoundView): RoundView['attempts'] {
    const known = ownRowOf(round.leaderboard)?.placements?.score ?? -1;
    return round.attempts
      .filter(({ id, score, over }) => over && score > known && counts(round, id))
      .sort((a, b) => b.score - a.score);
  }

  private whenReady<T>(key: string, work: () => Promise<T>): T | undefined {
    if (!this.worked.has(key)) {
      const result = signal<T | undefined>(undefined);
      this.worked.set(key, result);
      // Not at once, or the caller would come to depend on every signal that the work reads.
      void Promise.resolve()
        .then(work)
        .then((value) => {
          result.value = value;
        });
    }
    return this.worked.get(key)?.value as T | undefined;
  }
}
