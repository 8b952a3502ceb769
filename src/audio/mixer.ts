import type { Settings } from '../model/settings.ts';
import type { Part } from './instruments.ts';
import { Voice } from './voice.ts';

export type Volumes = Pick<Settings, 'musicVolume' | 'effectsVolume'>;
type Bus = 'music' | 'effects';

/** The limiter leaves samples alone up to the knee, and bends louder ones so that none passes the ceiling. */
export const KNEE = 0.7;
const CEILING = 0.95;
/** A wave shaper reads only from −1 to 1, so the buses turn the sound down by this much and its curve turns it up. */
const HEADROOM = 2;
const CURVE_POINTS = 513;
const VOLUME_GLIDE_SECONDS = 0.02;

/** Two buses and a limiter. Works on any context, so tests can render the same sound that players hear. */
export class Mixer {
  private readonly buses: Readonly<Record<Bus, GainNode>>;
  private liveVoices = 0;

  constructor(
    private readonly context: BaseAudioContext,
    private volumes: Volumes,
    private readonly onIdle?: () => void,
  ) {
    const limiter = new WaveShaperNode(context, { curve: limiterCurve() });
    this.buses = {
      music: new GainNode(context, { gain: gainOf(volumes.musicVolume) }),
      effects: new GainNode(context, { gain: gainOf(volumes.effectsVolume) }),
    };
    for (const bus of Object.values(this.buses)) bus.connect(limiter);
    limiter.connect(context.destination);
  }

  /** The audio clock, in seconds. */
  get now(): number {
    return this.context.currentTime;
  }

  get idle(): boolean {
    return this.liveVoices === 0;
  }

  setVolumes(volumes: Volumes): void {
    if (volumes === this.volumes) return;
    this.volumes = volumes;
    this.buses.music.gain.setTargetAtTime(gainOf(volumes.musicVolume), this.now, VOLUME_GLIDE_SECONDS);
    this.buses.effects.gain.setTargetAtTime(gainOf(volumes.effectsVolume), this.now, VOLUME_GLIDE_SECONDS);
  }

  addVoice(bus: Bus, part: Part): Voice {
    const voice = new Voice(part, this.buses[bus], () => {
      this.liveVoices -= 1;
      if (this.idle) this.onIdle?.();
    });
    this.liveVoices += 1;
    return voice;
  }
}

/** Loudness grows more slowly than amplitude, so a straight slider would do all its work at the low end. */
function gainOf(percent: number): number {
  return (percent / 100) ** 1.5 / HEADROOM;
}

function limiterCurve(): Float32Array<ArrayBuffer> {
  const room = CEILING - KNEE;
  return Float32Array.from({ length: CURVE_POINTS }, (_, index) => {
    const sample = ((2 * index) / (CURVE_POINTS - 1) - 1) * HEADROOM;
    const excess = Math.abs(sample) - KNEE;
    return excess <= 0 ? sample : Math.sign(sample) * (KNEE + room * Math.tanh(excess / room));
  });
}
