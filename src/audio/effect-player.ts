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

/** How one playback differs from the effect as it is written. */
export interface Variation {
  readonly gain?: number;
  readonly semitones?: number;
}

export type Cue = readonly [EffectName, Variation?];

interface Playing {
  readonly since: number;
  readonly voices: readonly Voice[];
}

function varied(part: Part, { gain = 1, semitones = 0 }: Variation): Part {
  return { ...part, level: part.level * gain, steps: transposed(part.steps, semitones) };
}

/** An effect cuts off its own last playback, which caps the voices however fast effects come. */
export class EffectPlayer {
  private readonly latest = new Map<EffectName, Playing>();
  /** When the next queued phrase may start, on the audio clock. */
  private queueEnd = 0;

  constructor(private readonly mixer: Mixer) {}

  play(name: EffectName, variation?: Variation): void {
    const { now } = this.mixer;
    const last = this.latest.get(name);
    if (last && now - last.since < SHORTEST_REPEAT_SECONDS) return;
    for (const voice of last?.voices ?? []) voice.silence();

    const { parts, stepSeconds, timing } = EFFECTS[name];
    const wait = timing === 'queued' ? Math.min(this.queueEnd - now, LONGEST_WAIT_SECONDS) : 0;
    const start = now + Math.max(wait, LEAD_SECONDS);
    if (timing) this.queueEnd = start + stepSeconds * (parts[0]?.steps.length ?? 0) - OVERLAP_SECONDS;
    const voices = parts.map((part) => this.mixer.addVoice('effects', variation ? varied(part, variation) : part));
    for (const voice of voices) voice.playOnce(start, stepSeconds);
    this.latest.set(name, { since: now, voices });
  }

  silence(): void {
    this.queueEnd = 0;
    for (const { voices } of this.latest.values()) {
      for (const voice of voices) voice.silence();
    }
  }
}
