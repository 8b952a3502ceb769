import { isStarted, type SavedGame } from '../model/saved-game.ts';
import type { EventBatch } from './event-batch.ts';
import type { GameService } from './game-service.ts';
import type { Preferences } from './preferences.ts';

/**
 * Runs work that may bring games and settings back, such as an import, and then treats them as a launch would: a game
 * that had ended gives way to a new one, and so does an untouched one at another pace. A game that the player took up
 * meanwhile stays on screen.
 */
export async function restoring<T>(service: GameService, preferences: Preferences, work: () => Promise<T>): Promise<T> {
  const [{ pace }, wasPaused] = [preferences.value, service.phase === 'paused'];
  let played: SavedGame | undefined;
  const notePlayed = ({ replaced }: EventBatch): void => {
    if (service.phase === 'playing' || (service.phase === 'ended' && !replaced)) played = service.current;
  };
  notePlayed({});
  const result = await work().finally(service.subscribe(notePlayed));
  service.reload();
  if (played && isStarted(played)) service.switchTo(played.id);

  const { current } = service;
  if (current.game.over) {
    if (current.id !== played?.id || !played.game.over) service.start();
  } else if (preferences.value.pace !== pace && !current.round && !isStarted(current)) {
    service.start();
    if (wasPaused) service.pause();
  }
  return result;
}
