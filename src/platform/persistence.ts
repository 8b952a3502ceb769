import type { GameService } from '../service/game-service.ts';

/** Asks the browser not to erase the game's storage. After a game, because Firefox puts the question to the player. */
export function persistAfterFirstGame(service: GameService): void {
  const stop = service.subscribe(({ finished }) => {
    if (!finished) return;
    stop();
    navigator.storage?.persist?.().catch(() => undefined);
  });
}
