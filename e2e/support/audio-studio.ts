import { EffectPlayer } from '../../src/audio/effect-player.ts';
import { Mixer } from '../../src/audio/mixer.ts';
import { Sequencer } from '../../src/audio/sequencer.ts';
import { TUNES } from '../../src/audio/tunes/index.ts';

// Runs in the browser: the real synthesizer, on a context that renders as fast as it can.

/**
 * Gives 32-bit samples in base 64. `parts` picks some of the tune's parts, `effects` are [seconds, name] pairs, and
 * the tune is scheduled at each of `wakeUps`, warns between the two times of `danger`, and is stopped at `stopAt`.
 */
export async function render({ rate, seconds, volumes, tune, parts, tempo, from, effects, wakeUps, stopAt, danger }) {
  const context = new OfflineAudioContext(1, Math.ceil(seconds * rate), rate);
  const mixer = new Mixer(context, volumes);
  const player = new EffectPlayer(mixer);
  const actions = effects.map(([time, name, variation]) => [time, () => player.play(name, variation)]);
  if (tune) {
    const chosen = TUNES[tune].parts.filter((_, index) => parts?.includes(index) ?? true);
    const sequencer = new Sequencer(mixer, { ...TUNES[tune], parts: chosen }, from);
    actions.push(...wakeUps.map((time) => [time, () => sequencer.scheduleAhead(tempo)]));
    actions.push(...(danger ?? []).map((time, index) => [time, () => sequencer.warn(index === 0)]));
    if (stopAt) actions.push([stopAt, () => sequencer.stop()]);
  }

  // A context can be suspended only once in each block of 128 samples.
  for (const [block, due] of Map.groupBy(actions, ([time]) => Math.round((time * rate) / 128))) {
    context.suspend((block * 128) / rate).then(() => {
      for (const [, act] of due) act();
      context.resume();
    });
  }
  const samples = (await context.startRendering()).getChannelData(0);
  return new Uint8Array(samples.buffer).toBase64();
}
