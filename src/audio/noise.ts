const buffers = new WeakMap<BaseAudioContext, AudioBuffer>();

/** A second of white noise, made once for each context, and always the same so that the mix can be measured. */
export function noiseFor(context: BaseAudioContext): AudioBuffer {
  const known = buffers.get(context);
  if (known) return known;

  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  let state = 1;
  for (let index = 0; index < samples.length; index++) {
    // A linear congruential generator, whose state is a signed 32-bit number.
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    samples[index] = state / 2 ** 31;
  }
  buffers.set(context, buffer);
  return buffer;
}
