import type { Command } from '../engine/types.ts';
import type { Move } from './moves.ts';

/** How fast a player plays, in milliseconds. */
export interface Tempo {
  /** From a piece's spawn to the first press. */
  readonly reaction: number;
  /** From one press to the next. */
  readonly press: number;
  /** From one column to the next in the same direction, which a held key or a drag makes shorter. */
  readonly slide: number;
  /** Whether the player uses the anticlockwise turn. Touch has none by default. */
  readonly turnsBack: boolean;
}

/** Stands in for what a log is too short to tell, and is what a slow player is compared with. */
export const TYPICAL_TEMPO: Tempo = { reaction: 650, press: 240, slide: 240, turnsBack: false };

/** A first command sooner than this comes from a key that was still held, and is no reaction. */
const FASTEST_REACTION_MS = 120;
const MIN_SAMPLES = 3;

export function isSteering(command: Command): boolean {
  return command !== 'softDrop' && command !== 'hardDrop';
}

/** The median of the later half: early in a game the pieces are slow, and nobody hurries. */
function typical(samples: readonly number[]): number | undefined {
  if (samples.length < MIN_SAMPLES) return undefined;
  const later = samples.slice(-Math.max(MIN_SAMPLES, Math.ceil(samples.length / 2))).sort((a, b) => a - b);
  return later[later.length >> 1];
}

/** Reads a player's tempo from their game. */
export function tempoOf(moves: readonly Move[]): Tempo {
  const reactions: number[] = [];
  const presses: number[] = [];
  const slides: number[] = [];
  let turnsBack = false;

  for (const { before, commands, followsClear } of moves) {
    const steering = commands.filter(({ command }) => isSteering(command));
    const wait = (steering[0]?.time ?? 0) - before.time;
    // Game time stands still while rows clear, so the log misses part of that reaction.
    if (!followsClear && wait >= FASTEST_REACTION_MS) reactions.push(wait);

    const slideGaps: number[] = [];
    steering.forEach(({ command, time }, index) => {
      const previous = steering[index - 1];
      turnsBack ||= command === 'turnBack';
      if (!previous) return;
      const isSlide = command === previous.command && (command === 'left' || command === 'right');
      (isSlide ? slideGaps : presses).push(time - previous.time);
    });
    // The mean, because a held key's first repeat is slower than the rest.
    if (slideGaps.length > 0) slides.push(Math.round(slideGaps.reduce((sum, gap) => sum + gap) / slideGaps.length));
  }

  const press = typical(presses) ?? TYPICAL_TEMPO.press;
  return { reaction: typical(reactions) ?? TYPICAL_TEMPO.reaction, press, slide: typical(slides) ?? press, turnsBack };
}
