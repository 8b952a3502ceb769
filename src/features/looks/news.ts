import { topSpeedStep } from '../../engine/rules.ts';
import type { Scenery } from '../../model/scenery.ts';
import type { Settings } from '../../model/settings.ts';
import type { EventBatch } from '../../service/event-batch.ts';
import type { GameService } from '../../service/game-service.ts';

const SCENERY_NAMES: Readonly<Record<Scenery, string>> = { meadow: 'Campina', cave: 'Caverna', lava: 'Rio de lava' };

/** How many rows each kind of news takes. The stylesheet has a class for each. */
export const HEIGHTS = {
  record: 2,
  rival: 2,
  four: 2,
  player: 1.5,
  relief: 1.5,
  scenery: 1.5,
  speed: 1,
  level: 1,
} as const;

export type News = readonly [kind: keyof typeof HEIGHTS, text: string];

export function isTriumph(kind: string): boolean {
  return kind === 'record' || kind === 'rival';
}

/** The news in a batch of events, the greatest first: over a tall stack there may be room for no more. */
export function newsOf(batch: EventBatch, service: GameService, { theme }: Settings): News[] {
  const { record, rivalPassed, playerPassed, cleared, relief, travelled, spedUp, levelUp } = batch;
  const news: News[] = [];
  if (record) news.push(['record', 'Novo recorde!']);
  if (rivalPassed && service.match.rival?.marks) news.push(['rival', 'Você passou!']);
  if (cleared?.rows.length === 4) news.push(['four', 'Quatro linhas!']);
  if (playerPassed) news.push(['player', `Passou ${playerPassed.name}`]);
  if (relief) news.push(['relief', 'Ufa!']);
  if (travelled && theme === 'voxel') news.push(['scenery', SCENERY_NAMES[travelled.scenery]]);
  if (levelUp) news.push(['level', `Nível ${levelUp.level}`]);
  if (spedUp) {
    news.push(['speed', `Velocidade ${spedUp.step === topSpeedStep(service.game.pace) ? 'máxima' : spedUp.step}`]);
  }
  return news;
}
