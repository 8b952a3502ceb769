import { computed } from '@preact/signals-core';
import { type Attempt, mergeAttempt } from '../model/attempts.ts';
import type { RoundKey } from '../replay/round-key.ts';
import { ATTEMPT, HISTORY_ENTRY } from '../storage/history.ts';
import type { Store } from '../storage/store.ts';

/** The player's games by their pieces. A finished game with fresh pieces is among them, since it can start a round. */
export class AttemptIndex {
  private readonly bySeed = computed(() => {
    const bySeed = new Map<number, Map<string, Attempt>>();
    const add = (attempt: Attempt): void => {
      const games = bySeed.get(attempt.seed) ?? new Map<string, Attempt>();
      const known = games.get(attempt.id);
      bySeed.set(attempt.seed, games.set(attempt.id, known ? mergeAttempt(known, attempt) : attempt));
    };
    for (const attempt of this.inRounds) add(attempt);
    for (const { id, seed, pace, score, order } of this.store.of(HISTORY_ENTRY).all) {
      if (seed !== undefined) add({ id, seed, pace, score, order, over: true });
    }
    return bySeed;
  });

  private readonly repeatIds = computed(
    () => new Set(this.inRounds.flatMap((attempt) => (this.in(attempt)[0]?.id === attempt.id ? [] : attempt.id))),
  );

  constructor(private readonly store: Store) {}

  /** The games that were started as attempts of a round. */
  get inRounds(): readonly Attempt[] {
    return this.store.of(ATTEMPT).all;
  }

  /** In the order begun. */
  in({ seed, pace }: RoundKey): Attempt[] {
    const games = [...(this.bySeed.value.get(seed)?.values() ?? [])].filter((game) => game.pace === pace);
    return games.sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
  }

  /** The ids of the games whose pieces the player had played before. */
  get repeats(): ReadonlySet<string> {
    return this.repeatIds.value;
  }
}
