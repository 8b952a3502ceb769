import { expect } from '@playwright/test';
import { cuesFor } from '../../src/audio/cues.ts';
import { EFFECTS } from '../../src/audio/effects.ts';
import { KNEE } from '../../src/audio/mixer.ts';
import { TUNES } from '../../src/audio/tunes/index.ts';
import { DEFAULT_SETTINGS } from '../../src/model/settings.ts';
import { above, between, decibels, duration, likeness, notes, peak } from '../support/audio-analysis.ts';
import { test } from '../support/audio-render.ts';

const [MELODY, BASS] = [[0], [1]];
const PHONE_SPEAKER_HERTZ = 400;
const BUSIEST = {
  ...Object.fromEntries(['moved', 'turned', 'locked', 'record', 'travelled', 'relief'].map((type) => [type, {}])),
  hardDropped: { from: { row: 0 }, to: { row: 18 } },
  cleared: { rows: { length: 4 } },
  spedUp: { step: 11 },
};

/** Each note is its pitch and the step that it starts on. */
const EXPECTED = {
  korobeiniki: {
    stepSeconds: 60 / 132 / 2,
    melody: 'E4:0 G#4:3 B4:4 G#4:6 E4:7 A4:8 C5:11 E5:12 D5:14 C5:15',
    bass: 'E3:0 B3:4 A3:8 E3:12',
    seam: 'B4:0 G#4:4 E4:8 G#4:11 B4:12 G#4:14 E4:15',
  },
  baiao: {
    stepSeconds: 60 / 100 / 4,
    melody: 'E5:0 C#5:3 E5:5 F#5:6 E5:7 G5:8 E5:11 E5:15',
    bass: 'A3:0 E3:3 A3:6 A3:8 E3:11 G3:14',
    seam: 'A4:0 A4:3 E5:8 C#5:11 E5:13 F#5:14 E5:15',
  },
};

/** Renders two bars and writes down what is in them. A note more than 3 ms off its step is given by its time. */
async function transcribe(render, take, stepSeconds) {
  const heard = notes(await render({ ...take, seconds: 16 * stepSeconds + 0.05 }));
  const placeOf = (time) => {
    const step = Math.round(time / stepSeconds);
    return Math.abs(time - step * stepSeconds) < 0.003 ? step : `${time}s`;
  };
  return heard.map(({ pitch, time }) => `${pitch}:${placeOf(time - heard[0].time)}`).join(' ');
}

for (const [tune, { stepSeconds, melody, bass, seam }] of Object.entries(EXPECTED)) {
  test.describe(tune, () => {
    test.skip(!TUNES[tune], 'This build leaves the tune out.');

    test('opens with the right pitches at the right times, also 1.5 times as fast', async ({ render }) => {
      expect(await transcribe(render, { tune, parts: MELODY }, stepSeconds)).toBe(melody);
      expect(await transcribe(render, { tune, parts: BASS }, stepSeconds)).toBe(bass);
      expect(await transcribe(render, { tune, parts: MELODY, tempo: 1.5 }, stepSeconds / 1.5)).toBe(melody);
    });

    test('goes from its last bar into its first in time', async ({ render }) => {
      const from = TUNES[tune].parts[0].steps.length - 8;
      expect(await transcribe(render, { tune, parts: MELODY, from }, stepSeconds)).toBe(seam);
    });

    test('has a bass that a phone can play, and a melody that is not shrill', async ({ render }) => {
      const [high, low] = [
        await render({ tune, parts: MELODY, seconds: 4 }),
        await render({ tune, parts: BASS, seconds: 4 }),
      ];
      const onPhone = (samples) => decibels(above(samples, PHONE_SPEAKER_HERTZ));
      expect(onPhone(high) - onPhone(low)).toBeLessThan(10);
      expect(decibels(above(high, 4000)) - decibels(high)).toBeLessThan(-25);
    });

    test('does not click at the edges of notes, or when stopped in the middle of one', async ({ render }) => {
      const samples = await render({ tune, parts: [...MELODY, ...BASS], seconds: 3, stopAt: 2.8 });
      // A click spreads over all pitches, and nothing else in these two parts reaches so high.
      expect(peak(above(samples, 12_000, 4))).toBeLessThan(0.001);
      expect(peak(between(samples, 2.78, 2.8))).toBeGreaterThan(0.05);
      expect(duration(samples)).toBeLessThan(2.86);
    });

    test('warns of danger within a beat, on a phone too, and is itself again after it', async ({ render }) => {
      const plain = await render({ tune, seconds: 4 });
      const warned = await render({ tune, seconds: 4, danger: [0.6, 2] });
      const added = above(
        warned.map((sample, index) => sample - plain[index]),
        PHONE_SPEAKER_HERTZ,
      );
      expect(peak(between(added, 0, 0.59))).toBeLessThan(0.001);
      expect(peak(between(added, 0.6, 1.1))).toBeGreaterThan(0.1);
      expect(peak(between(added, 3.2))).toBeLessThan(0.001);
    });

    test('peaks under 1 with every effect at once at full volume', async ({ render }) => {
      const effects = [0.05, 0.5, 0.65].flatMap((time) => Object.keys(EFFECTS).map((name) => [time, name]));
      const loudest = peak(await render({ tune, tempo: 1.5, seconds: 2, effects }));
      expect(loudest).toBeGreaterThan(KNEE);
      expect(loudest).toBeLessThan(1);
    });

    test('is not coloured by the limiter at the default volumes, even in the busiest moment', async ({ render }) => {
      const cues = cuesFor(BUSIEST, 'voxel');
      const effects = [0.05, 0.5, 0.65].flatMap((time) => cues.map((cue) => [time, ...cue]));
      const take = { tune, tempo: 1.5, seconds: 3, effects, danger: [0], volumes: DEFAULT_SETTINGS };
      expect(peak(await render(take))).toBeLessThan(KNEE);
    });
  });
}

test('a late wake-up delays the tune, and does not play what was missed all at once', async ({ render }) => {
  const heard = notes(await render({ tune: 'baiao', parts: BASS, seconds: 3.6, wakeUps: [0, 2.5, 3] }));
  expect(heard.map(({ pitch, time }) => `${pitch}:${(time - heard[0].time).toFixed(2)}`).join(' ')).toBe(
    'A3:0.00 E3:0.45 A3:0.90 A3:2.50 E3:2.95 G3:3.40',
  );
});

test('the effects differ and carry on a phone, and the move is the shortest and the softest', async ({ render }) => {
  const sounds = [];
  for (const name of Object.keys(EFFECTS)) sounds.push([name, await render({ seconds: 2, effects: [[0, name]] })]);
  const { move } = Object.fromEntries(sounds);

  expect(sounds).toHaveLength(20);
  for (const [index, [name, samples]] of sounds.entries()) {
    expect(peak(above(samples, PHONE_SPEAKER_HERTZ)), name).toBeGreaterThan(0.05);
    for (const [other, theirs] of sounds.slice(0, index)) {
      expect(likeness(samples, theirs), `${name} and ${other}`).toBeLessThan(0.6);
    }
    if (samples === move) continue;
    expect(peak(samples), name).toBeGreaterThan(peak(move));
    expect(duration(samples), name).toBeGreaterThan(duration(move));
  }
  expect(duration(move)).toBeLessThan(0.06);
});

test('each line makes a clear louder and longer, on a phone', async ({ render }) => {
  let last = { level: Number.NEGATIVE_INFINITY, seconds: 0 };
  for (const name of ['oneLine', 'twoLines', 'threeLines', 'fourLines']) {
    const samples = above(await render({ seconds: 1.2, effects: [[0, name]] }), PHONE_SPEAKER_HERTZ);
    const heard = { level: decibels(samples), seconds: duration(samples) };
    expect(heard.level - last.level, name).toBeGreaterThan(1.5);
    expect(heard.seconds / last.seconds, name).toBeGreaterThan(1.25);
    last = heard;
  }
});

test('a record waits for the clear that set it', async ({ render }) => {
  const alone = await render({ seconds: 3, effects: [[0, 'record']] });
  const after = await render({ seconds: 3, effects: ['fourLines', 'record'].map((name) => [0, name]) });
  expect(duration(after) - duration(alone)).toBeCloseTo(0.8, 1);
});

test('each volume turns down its own bus alone', async ({ render }) => {
  const take = { seconds: 0.5, volumes: { musicVolume: 25, effectsVolume: 100 } };
  const change = async (sound) =>
    decibels(await render({ ...sound, ...take })) - decibels(await render({ ...sound, seconds: take.seconds }));
  expect(await change({ tune: 'baiao' })).toBeCloseTo(-18.06, 1);
  expect(await change({ effects: [[0, 'oneLine']] })).toBeCloseTo(0, 1);
});
