import { EFFECTS, type EffectName } from './effects.ts';
import type { Part } from './instruments.ts';
import type { Mixer } from './mixer.ts';
import { transposed } from './notation.ts';
import type { Voice } from './voice.ts';

/** Repeats closer than this would be heard as a buzz. */
const SHORTEST_REPEAT_SECONDS = 0.03;
/** The audio thread may already be rendering the present, and would cut the start off a sound scheduled there. */
const LEAD_SECONDS = 0.005;
/** A phrase ends on a long note, over which the next may begin. */
const OVERLAP_SECONDS = 0.12;
/** Any later, a phrase would seem to be about something else. */
const LONGEST_WAIT_SECONDS = 1.2;

/** Making voices is dear. This much later is after the lock's frame, and just as the rows are seen to give way. */
const SOON_MS = 35;

/** How one playing differs from the effect as it is written. */
export interface Shading {
  readonly gain?: number;
  readonly semitones?: number;
}

export type Cue = readonly [EffectName, Shading?];

interface Playing {
  readonly since: number;
  readonly voices: readonly Voice[];
}

function shaded(part: Part, { gain = 1, semitones = 0 }: Shading): Part {
  return { ...part, level: part.level * gain, steps: transposed(part.steps, semitones) };
}

/** An effect takes the place of its own last playing, so however fast they are asked for, the voices are capped. */
export class EffectPlayer {
  private readonly latest = new Map<EffectName, Playing>();
  private readonly timers = new Set<ReturnType<typeof setTimeout>>();
  private nextTurn = 0;

  constructor(private readonly mixer: Mixer) {}

  play(name: EffectName, shading?: Shading): void {
    const { now } = this.mixer;
    const last = this.latest.get(name);
    if (last && now - last.since < SHORTEST_REPEAT_SECONDS) return;
    for (const voice of last?.voices ?? []) voice.silence();

    const { parts, stepSeconds, turn } = EFFECTS[name];
    const wait = turn === 'waits' ? Math.min(this.nextTurn - now, LONGEST_WAIT_SECONDS) : 0;
    const start = now + Math.max(wait, LEAD_SECONDS);
    if (turn) this.nextTurn = start + stepSeconds * (parts[0]?.steps.length ?? 0) - OVERLAP_SECONDS;
    const voices = parts.map((part) => this.mixer.addVoice('effects', shading ? shaded(part, shading) : part));
    for (const voice of voices) voice.playOnce(start, stepSeconds);
    this.latest.set(name, { since: now, voices });
  }

  playSoon(cues: readonly Cue[]): void {
    if (cues.length === 0) return;
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      for (const cue of cues) this.play(...cue);
    }, SOON_MS);
    this.timers.add(timer);
  }

  silence(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.timers.clear();
    this.nextTurn = 0;
    for (const { voices } of this.latest.values()) {
      for (const voice of voices) voice.silence();
    }
  }
}
