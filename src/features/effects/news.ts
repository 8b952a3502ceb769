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

/** In cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

const across = (height: number): Size => ({ width: COLUMNS, height });
/** Two words fit beside a tower, one over the other. */
const BANNER = [across(2), across(1), { width: 4, height: 2 }];

/** The kinds of news, the greatest first, with the sizes that each can take. The stylesheet has a class for each. */
const SIZES = {
  record: BANNER,
  points: [],
  rival: BANNER,
  four: BANNER,
  player: [across(1.5), across(1)],
  relief: [across(1), { width: 3, height: 1 }],
  scenery: [across(1.5), across(1)],
  level: [across(1)],
  speed: [across(1)],
  hint: [across(3)],
} satisfies Record<string, Size[]>;

/** Words that are shown in the well for a moment. */
export interface News {
  readonly kind: keyof typeof SIZES;
  readonly text: string;
  /** The best first. */
  readonly sizes: readonly Size[];
  readonly durationMs: number;
  readonly color?: string;
  /** Points stand low, near the piece that earned them. */
  readonly nearColumn?: number;
}

const SCENERY_NAMES: Readonly<Record<Scenery, string>> = { meadow: 'Campina', cave: 'Caverna', lava: 'Rio de lava' };
const SPEED_HINT = '“Soltar” dá pontos,\ne pontos trazem velocidade.';
const [POINTS_MS, NEWS_MS, HINT_MS] = [950, 1300, 5000];
/** A character's width, as a fraction of its box's height, in a wide font and with room for the bounce. */
const CHARACTER_WIDTH = 0.6;

export function greatestFirst(one: News, other: News): number {
  const kinds = Object.keys(SIZES);
  return kinds.indexOf(one.kind) - kinds.indexOf(other.kind);
}

function words(kind: News['kind'], text: string, durationMs = NEWS_MS): News {
  return { kind, text, sizes: SIZES[kind], durationMs };
}

/** They are larger for each line. */
function pointsOf(lines: number, points: number, piece: Piece): News {
  const text = `+${formatNumber(points)}`;
  const perRow = CHARACTER_WIDTH * text.length;
  const sizes = [Math.min(1 + 0.25 * lines, COLUMNS / perRow), 1].map((height) => {
    return { width: Math.min(COLUMNS, Math.ceil(perRow * height)), height };
  });
  return {
    kind: 'points',
    text,
    sizes,
    durationMs: POINTS_MS,
    color: colorOfClear(lines),
    nearColumn: middleOf(piece),
  };
}

/** The news in a batch of events, in the order that it comes in. */
export function newsOf(batch: EventBatch, { game, current: saved, phase }: GameService, settings: Settings): News[] {
  const { record, targetPassed, playerPassed, locked, cleared, relief, travelled, spedUp, levelUp } = batch;
  const isHintDue = !settings.speedHintSeen && game.pace === 'original' && phase === 'playing';
  return [
    cleared && locked && pointsOf(cleared.rows.length, cleared.points, locked.piece),
    record && words('record', 'Novo recorde!'),
    targetPassed && saved.round && words('rival', 'Você passou!'),
    cleared?.rows.length === 4 && words('four', 'Quatro linhas!'),
    playerPassed && words('player', `Você passou ${playerPassed.name}`),
    relief && words('relief', 'Ufa!'),
    travelled && settings.theme === 'voxel' && words('scenery', SCENERY_NAMES[travelled.scenery]),
    levelUp && words('level', `Nível ${levelUp.level}: linhas ×${levelUp.level}`),
    spedUp && words('speed', `Velocidade ${spedUp.step === topSpeedStep(game.pace) ? 'máxima' : spedUp.step}`),
    spedUp && isHintDue && words('hint', SPEED_HINT, HINT_MS),
  ].filter((news) => !!news);
}
