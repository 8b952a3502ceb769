import { EFFECTS, type EffectName } from './effects.ts';
import type { Mixer } from './mixer.ts';
import type { Voice } from './voice.ts';

/** Repeats closer than this would be heard as a buzz. */
const SHORTEST_REPEAT_SECONDS = 0.03;
/** The audio thread may already be rendering the present, and would cut the start off a sound scheduled there. */
const LEAD_SECONDS = 0.005;

interface Playing {
  readonly since: number;
  readonly voices: readonly Voice[];
}

/** An effect takes the place of its own last playing, so however fast they are asked for, the voices are capped. */
export class EffectPlayer {
  private readonly latest = new Map<EffectName, Playing>();

  constructor(private readonly mixer: Mixer) {}

  play(name: EffectName): void {
    const { now } = this.mixer;
    const last = this.latest.get(name);
    if (last && now - last.since < SHORTEST_REPEAT_SECONDS) return;
    for (const voice of last?.voices ?? []) voice.silence();

    const { parts, stepSeconds } = EFFECTS[name];
    const voices = parts.map((part) => this.mixer.addVoice('effects', part));
    for (const voice of voices) voice.playOnce(now + LEAD_SECONDS, stepSeconds);
    this.latest.set(name, { since: now, voices });
  }

  silence(): void {
    for (const { voices } of this.latest.values()) {
      for (const voice of voices) voice.silence();
    }
  }
}
