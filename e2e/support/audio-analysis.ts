import { RATE } from './audio-render.ts';

const NAMES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];
/** About −60 dB from full scale. */
const AUDIBLE = 0.001;

export function between(samples, from, to) {
  return samples.subarray(Math.round(from * RATE), to && Math.round(to * RATE));
}

export function peak(samples) {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

export function decibels(samples) {
  return 10 * Math.log10(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

/** Seconds until the sound is last audible. */
export function duration(samples) {
  return samples.findLastIndex((sample) => Math.abs(sample) > AUDIBLE) / RATE;
}

/** What is left above `hertz`, through a Butterworth high-pass filter applied `passes` times. */
export function above(samples, hertz, passes = 2) {
  const k = Math.tan((Math.PI * hertz) / RATE);
  const scale = 1 / (1 + Math.SQRT2 * k + k * k);
  const [a1, a2] = [2 * (k * k - 1) * scale, (1 - Math.SQRT2 * k + k * k) * scale];
  let [x1, x2, y1, y2] = [0, 0, 0, 0];
  const filtered = samples.map((x) => {
    const y = scale * (x - 2 * x1 + x2) - a1 * y1 - a2 * y2;
    [x2, x1, y2, y1] = [x1, x, y1, y];
    return y;
  });
  return passes > 1 ? above(filtered, hertz, passes - 1) : filtered;
}

/** The amplitude at one frequency, under a Hann window. */
export function strength(samples, hertz) {
  let [real, imaginary] = [0, 0];
  samples.forEach((sample, index) => {
    const windowed = sample * Math.sin((Math.PI * index) / samples.length) ** 2;
    real += windowed * Math.cos((2 * Math.PI * hertz * index) / RATE);
    imaginary += windowed * Math.sin((2 * Math.PI * hertz * index) / RATE);
  });
  return (4 * Math.hypot(real, imaginary)) / samples.length;
}

/** The strongest pitch from C2 to B7, by name. */
export function pitch(samples) {
  const strengths = Array.from({ length: 72 }, (_, index) => strength(samples, 440 * 2 ** ((index - 33) / 12)));
  const best = strengths.indexOf(Math.max(...strengths));
  return NAMES[best % 12] + (2 + Math.floor(best / 12));
}

/** The notes of one voice. A note starts where the sound becomes three times as loud as in the 10 ms before. */
export function notes(samples) {
  const found = [];
  for (let time = 0.01; time < samples.length / RATE - 0.07; time += 0.001) {
    const before = peak(between(samples, time - 0.01, time));
    if (peak(between(samples, time, time + 0.006)) < Math.max(3 * before, 0.03)) continue;
    found.push({ time, pitch: pitch(between(samples, time + 0.01, time + 0.07)) });
    time += 0.05;
  }
  return found;
}

/** How alike two sounds are, from 0 to 1, in when and at what pitch they have their energy. Loudness plays no part. */
export function likeness(first, second) {
  const [a, b] = [first, second].map(spectrogram);
  return a.reduce((sum, cell, index) => sum + cell * b[index], 0) / (Math.hypot(...a) * Math.hypot(...b));
}

const spectrograms = new WeakMap();

/** 48 frames of 25 ms, by 36 pitches a whole tone apart. */
function spectrogram(samples) {
  if (!spectrograms.has(samples)) {
    const frames = Array.from({ length: 48 }, (_, index) => between(samples, index / 40, (index + 1) / 40));
    const cellsOf = (frame) => Array.from({ length: 36 }, (_, tone) => strength(frame, 110 * 2 ** (tone / 6)));
    spectrograms.set(samples, frames.flatMap(cellsOf));
  }
  return spectrograms.get(samples);
}
