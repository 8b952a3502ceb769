import type { Step } from './notation.ts';

export interface Instrument {
  /** Noise has no pitch of its own, so its notes tune a band-pass filter. */
  readonly wave: 'sine' | 'square' | 'sawtooth' | 'triangle' | 'noise';
  readonly filter?: BiquadFilterOptions;
  /** Time constants, in seconds, of a note's rise and of its fall towards `sustain`. */
  readonly attack: number;
  readonly decay: number;
  /** The fraction of its level that a held note keeps. */
  readonly sustain: number;
}

/** What one voice plays: a line of a tune, or a layer of an effect. */
export interface Part {
  readonly instrument: Instrument;
  readonly level: number;
  readonly steps: readonly Step[];
}

/** A bare square wave is shrill just where a phone's speaker, and the ear, are most sensitive. */
export const LEAD: Instrument = {
  wave: 'square',
  filter: { type: 'lowpass', frequency: 2000, Q: -3 },
  attack: 0.004,
  decay: 0.16,
  sustain: 0.55,
};

/** A phone cannot play a bass note's fundamental, but the ear infers it from the overtones, so those are raised. */
export const BASS: Instrument = {
  wave: 'triangle',
  filter: { type: 'peaking', frequency: 680, Q: 1.3, gain: 19 },
  attack: 0.004,
  decay: 0.2,
  sustain: 0.5,
};

export const BELL: Instrument = { wave: 'triangle', attack: 0.002, decay: 0.14, sustain: 0 };
export const CHIME: Instrument = { wave: 'sine', attack: 0.002, decay: 0.3, sustain: 0 };
export const BRASS: Instrument = {
  wave: 'sawtooth',
  filter: { type: 'lowpass', frequency: 2400, Q: 1 },
  attack: 0.012,
  decay: 0.3,
  sustain: 0.5,
};
export const BUBBLE: Instrument = { wave: 'sine', attack: 0.003, decay: 0.025, sustain: 0 };
export const TICK: Instrument = { wave: 'sine', attack: 0.002, decay: 0.01, sustain: 0 };
export const DRUM: Instrument = { wave: 'triangle', attack: 0.002, decay: 0.04, sustain: 0 };
export const KNOCK: Instrument = {
  wave: 'square',
  filter: { type: 'lowpass', frequency: 800, Q: 1 },
  attack: 0.002,
  decay: 0.02,
  sustain: 0,
};
export const RATTLE: Instrument = { wave: 'noise', filter: { Q: 2 }, attack: 0.002, decay: 0.03, sustain: 0.15 };
export const WIND: Instrument = { wave: 'noise', filter: { Q: 2.5 }, attack: 0.015, decay: 0.08, sustain: 0.4 };
export const SURF: Instrument = { wave: 'noise', filter: { Q: 3 }, attack: 0.15, decay: 0.2, sustain: 0 };
