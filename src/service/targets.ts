import { computed, effect } from '@preact/signals-core';
import type { GameHistory } from './game-history.ts';
import type { GameService } from './game-service.ts';
import type { Rounds } from './rounds.ts';

/** Keeps the service's target on the current game's round or, outside one, on the record that it has to beat. */
export function followTarget(service: GameService, history: GameHistory, rounds: Rounds): void {
  // Each of these stays the same through a game, so that a move computes no target.
  const id = computed(() => service.current.id);
  const seed = computed(() => service.current.round?.seed);
  const pace = computed(() => service.current.game.pace);
  const record = computed(() => service.current.recordToBeat);

  effect(() => {
    if (seed.value !== undefined)
      service.target.value = rounds.targetOf({ seed: seed.value, pace: pace.value }, id.value);
    else if (record.value === 0) service.target.value = undefined;
    else
      service.target.value = {
        score: record.value,
        scores: history.recordGame(pace.value, record.value, service.waiting).scores,
      };
  });
}
