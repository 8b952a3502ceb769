import type { Instrument, Part } from './instruments.ts';
import type { Note } from './notation.ts';

/** The time constant of a note's release, and how long a release takes to fall below hearing. */
const RELEASE_SECONDS = 0.008;
const TAIL_SECONDS = 7 * RELEASE_SECONDS;
/** A note lets go this long before its time is up, so that a repeated note is heard as two. */
const GAP_SECONDS = 0.03;
const MUFFLED_HERTZ = 700;
const MUFFLE_SECONDS = 0.15;

/**
 * One source playing one part, a note at a time. Notes are only automation, so they cost no nodes. Every change of
 * loudness is a `setTargetAtTime`, which starts from wherever the last one had got to and so cannot click.
 */
export class Voice {
  private readonly source: AudioScheduledSourceNode;
  private readonly filter: BiquadFilterNode | undefined;
  private readonly pitch: AudioParam;
  private readonly envelope: GainNode;
  private endsAt = Number.POSITIVE_INFINITY;

  constructor(
    private readonly part: Part,
    bus: AudioNode,
    onEnd: () => void,
  ) {
    const { source, filter, pitch } = wire(bus.context, part.instrument);
    this.source = source;
    this.filter = filter;
    this.pitch = pitch;
    this.envelope = new GainNode(bus.context, { gain: 0 });
    (filter ? source.connect(filter) : source).connect(this.envelope).connect(bus);
    source.onended = () => {
      for (const node of [source, filter, this.envelope]) node?.disconnect();
      onEnd();
    };
    source.start();
  }

  /** Schedules one step of the part, which loops. Going by steps lets the tempo change in the middle of a note. */
  playStep(index: number, time: number, seconds: number): void {
    const { steps } = this.part;
    const step = steps[index % steps.length];
    if (typeof step === 'object') this.strike(step, time, seconds);
    if (step !== 'rest' && steps[(index + 1) % steps.length] !== 'hold') {
      this.envelope.gain.setTargetAtTime(0, time + seconds - Math.min(GAP_SECONDS, seconds / 4), RELEASE_SECONDS);
    }
  }

  /** Schedules the whole part, and the voice's end. */
  playOnce(time: number, stepSeconds: number): void {
    const { length } = this.part.steps;
    for (let index = 0; index < length; index++) this.playStep(index, time + index * stepSeconds, stepSeconds);
    this.endAt(time + length * stepSeconds + TAIL_SECONDS);
  }

  /** Lowers a low-pass filter's cutoff, or restores it. Other voices stay as they are. */
  muffle(muffled: boolean): void {
    const { type, frequency = 0 } = this.part.instrument.filter ?? {};
    if (type !== 'lowpass') return;
    const now = this.source.context.currentTime;
    this.filter?.frequency.setTargetAtTime(muffled ? MUFFLED_HERTZ : frequency, now, MUFFLE_SECONDS);
  }

  /** Drops all that is scheduled, and fades out. */
  silence(): void {
    const now = this.source.context.currentTime;
    if (this.endsAt <= now + TAIL_SECONDS) return;
    this.envelope.gain.cancelScheduledValues(now).setTargetAtTime(0, now, RELEASE_SECONDS);
    this.endAt(now + TAIL_SECONDS);
  }

  private strike({ hertz, slideTo }: Note, time: number, seconds: number): void {
    const { level, instrument } = this.part;
    const { attack, decay, sustain } = instrument;
    this.pitch.setValueAtTime(hertz, time);
    // Ending with the step, a slide could be rounded to after the next note's start, and would flatten that note.
    if (slideTo) this.pitch.exponentialRampToValueAtTime(slideTo, time + 0.99 * seconds);
    this.envelope.gain
      .setTargetAtTime(level, time, attack)
      .setTargetAtTime(level * sustain, time + Math.min(3 * attack, seconds / 2), decay);
  }

  private endAt(time: number): void {
    this.endsAt = time;
    this.source.stop(time);
  }
}

const noiseBuffers = new WeakMap<BaseAudioContext, AudioBuffer>();

/** A second of white noise, made once for each context, and always the same so that the mix can be measured. */
function noiseFor(context: BaseAudioContext): AudioBuffer {
  const known = noiseBuffers.get(context);
  if (known) return known;

  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  let state = 1;
  for (let index = 0; index < samples.length; index++) {
    // A linear congruential generator, whose state is a signed 32-bit number.
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    samples[index] = state / 2 ** 31;
  }
  noiseBuffers.set(context, buffer);
  return buffer;
}

interface Wiring {
  readonly source: AudioScheduledSourceNode;
  readonly filter: BiquadFilterNode | undefined;
  readonly pitch: AudioParam;
}

function wire(context: BaseAudioContext, { wave, filter }: Instrument): Wiring {
  if (wave === 'noise') {
    const band = new BiquadFilterNode(context, { ...filter, type: 'bandpass' });
    const source = new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true });
    return { source, filter: band, pitch: band.frequency };
  }
  const source = new OscillatorNode(context, { type: wave });
  return { source, filter: filter && new BiquadFilterNode(context, filter), pitch: source.frequency };
}
