import { asSeen, isolated } from '../../replay/nickname.ts';
import type { Player } from './player.ts';

export const OWN_NAME = 'Você';
const NO_NAME = 'Alguém';

type Label = Pick<Player, 'nickname' | 'number'>;

export interface Named extends Player {
  /** What the screen calls the player: never empty, unlike any other, and safe inside a sentence. */
  readonly name: string;
  readonly isOwn: boolean;
}

/**
 * Names the other players. Whoever has a number keeps it, and a newcomer gets the lowest that is free, so a name does
 * not move from one person to another. That goes for the player too, once they have sent under a name.
 */
export function named(players: readonly Player[], own: Label): Named[] {
  const taken = new Set([asSeen(OWN_NAME)]);
  if (own.number) taken.add(asSeen(freeName(own, taken).name));
  const last = Number.MAX_SAFE_INTEGER;
  return [...players]
    .sort((a, b) => (a.number ?? last) - (b.number ?? last) || (a.id < b.id ? -1 : 1))
    .map((player) => {
      const { name, number } = freeName(player, taken);
      taken.add(asSeen(name));
      return { ...player, name, number, isOwn: false };
    });
}

/** What the group calls the player. */
export function signatureOf(own: Label, others: readonly Named[]): { name: string; number: number } {
  const hasNamesake = others.some(({ nickname }) => asSeen(nickname) === asSeen(own.nickname));
  return freeName(hasNamesake ? own : { nickname: own.nickname }, new Set(others.map(({ name }) => asSeen(name))));
}

/** `taken` holds names as they are seen. */
function freeName({ nickname, number = 1 }: Label, taken: ReadonlySet<string>): { name: string; number: number } {
  const base = isolated(nickname) || NO_NAME;
  const name = number > 1 ? `${base} (${number})` : base;
  return taken.has(asSeen(name)) ? freeName({ nickname, number: number + 1 }, taken) : { name, number };
}
