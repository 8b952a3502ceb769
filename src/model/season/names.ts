import { asSeen, isolated } from '../../replay/nickname.ts';
import type { Player } from './player.ts';

export const OWN_NAME = 'Você';
const NO_NAME = 'Alguém';

export interface Named extends Player {
  /** What the screen calls the player: never empty, unlike any other, and safe inside a sentence. */
  readonly name: string;
  readonly isOwn: boolean;
}

/**
 * Names the other players. Whoever has a number keeps it, and a newcomer gets the lowest that is free, so a name does
 * not move from one person to another.
 */
export function named(players: readonly Player[]): Named[] {
  const taken = new Set([asSeen(OWN_NAME)]);
  const last = Number.MAX_SAFE_INTEGER;
  return [...players]
    .sort((a, b) => (a.number ?? last) - (b.number ?? last) || (a.id < b.id ? -1 : 1))
    .map((player) => {
      const { name, number } = freeName(player, taken);
      taken.add(asSeen(name));
      return { ...player, name, number, isOwn: false };
    });
}

/** `taken` holds names as they are seen. */
export function freeName(
  { nickname, number = 1 }: Pick<Player, 'nickname' | 'number'>,
  taken: ReadonlySet<string>,
): { name: string; number: number } {
  const base = isolated(nickname) || NO_NAME;
  const name = number > 1 ? `${base} (${number})` : base;
  return taken.has(asSeen(name)) ? freeName({ nickname, number: number + 1 }, taken) : { name, number };
}
