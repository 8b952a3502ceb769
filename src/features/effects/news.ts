import { COLUMNS } from '../../engine/board.ts';
import type { Piece } from '../../engine/piece.ts';
import { topSpeedStep } from '../../engine/rules.ts';
import type { Scenery } from '../../model/scenery.ts';
import type { Settings } from '../../model/settings.ts';
import { middleOf } from '../../model/stack.ts';
import { colorOfClear } from '../../render/effects/clear.ts';
import type { EventBatch } from '../../service/event-batch.ts';
import type { GameService } from '../../service/game-service.ts';
import { formatNumber } from '../../ui/text.ts';

/** The kinds of news, the greatest first, with the rows that each takes. The stylesheet has a class for each. */
const HEIGHTS = {
  record: 2,
  rival: 2,
  four: 2,
  points: 1,
  player: 1.5,
  relief: 1.5,
  scenery: 1.5,
  level: 1,
  speed: 1,
  hint: 3,
} as const;

/** Words that are shown in the well for a moment. */
export interface News {
  readonly kind: keyof typeof HEIGHTS;
  readonly text: string;
  /** In rows. */
  readonly height: number;
  readonly durationMs: number;
  readonly color?: string;
  /** Points stand on the stack, near a column. Other news takes whole rows above it. */
  readonly onStack?: { readonly width: number; readonly near: number };
}

const SCENERY_NAMES: Readonly<Record<Scenery, string>> = { meadow: 'Campina', cave: 'Caverna', lava: 'Rio de lava' };
const SPEED_HINT = '“Soltar” dá pontos,\ne pontos trazem velocidade.';
const [POINTS_MS, NEWS_MS, HINT_MS] = [950, 1300, 5000];
/** A character's width, as a fraction of its box's height, in a wide font and with room for the bounce. */
const CHARACTER_WIDTH = 0.6;

export function greatestFirst(one: News, other: News): number {
  const kinds = Object.keys(HEIGHTS);
  return kinds.indexOf(one.kind) - kinds.indexOf(other.kind);
}

function words(kind: News['kind'], text: string, durationMs = NEWS_MS): News {
  return { kind, text, height: HEIGHTS[kind], durationMs };
}

/** They are larger for each line. */
function pointsOf(lines: number, points: number, piece: Piece): News {
  const text = `+${formatNumber(points)}`;
  const height = Math.min(HEIGHTS.points + 0.25 * lines, COLUMNS / (CHARACTER_WIDTH * text.length));
  const width = Math.min(COLUMNS, Math.ceil(CHARACTER_WIDTH * height * text.length));
  const onStack = { width, near: middleOf(piece) };
  return { kind: 'points', text, height, durationMs: POINTS_MS, color: colorOfClear(lines), onStack };
}

/** The news in a batch of events, in the order that it comes in. */
export function newsOf(batch: EventBatch, { game, current: saved, phase }: GameService, settings: Settings): News[] {
  const { record, targetPassed, playerPassed, locked, cleared, relief, travelled, spedUp, levelUp } = batch;
  const isHintDue = !settings.speedHintSeen && game.pace === 'original' && phase === 'playing';
  return [
    cleared && locked && pointsOf(cleared.rows.length, cleared.points, locked.piece),
    record && words('record', 'Novo recorde!'),
    targetPassed && saved.rival?.marks && words('rival', 'Você passou!'),
    cleared?.rows.length === 4 && words('four', 'Quatro linhas!'),
    playerPassed && words('player', `Você passou ${playerPassed.name}`),
    relief && words('relief', 'Ufa!'),
    travelled && settings.theme === 'voxel' && words('scenery', SCENERY_NAMES[travelled.scenery]),
    levelUp && words('level', `Nível ${levelUp.level}: linhas ×${levelUp.level}`),
    spedUp && words('speed', `Velocidade ${spedUp.step === topSpeedStep(game.pace) ? 'máxima' : spedUp.step}`),
    spedUp && isHintDue && words('hint', SPEED_HINT, HINT_MS),
  ].filter((news) => !!news);
}
