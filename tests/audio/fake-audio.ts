import { vi } from 'vitest';

class FakeParam {
  /** The pitches that were set, with their times. */
  notes = [];

  setValueAtTime(value, time) {
    this.notes.push({ hertz: Math.round(value), time });
    return this;
  }

  exponentialRampToValueAtTime = () => this;
  setTargetAtTime = () => this;
  cancelScheduledValues = () => this;
}

class FakeNode {
  gain = new FakeParam();
  frequency = new FakeParam();
  stopTime = Number.POSITIVE_INFINITY;

  constructor(context, options) {
    Object.assign(this, { context, type: options.type });
    context.made.push(this);
  }

  connect(target) {
    this.context.connected.add(this);
    return target;
  }

  disconnect() {
    this.context.connected.delete(this);
  }

  start() {
    this.context.sources.add(this);
  }

  stop(time) {
    this.stopTime = time;
  }
}

/** Web Audio's bookkeeping without its sound. Like the real one, it changes state only some time after it is asked. */
class FakeContext {
  state = 'suspended';
  currentTime = 0;
  sampleRate = 100;
  made = [];
  connected = new Set();
  sources = new Set();
  stalled = false;
  requests = [];

  resume = () => this.request('running');
  suspend = () => this.request('suspended');
  close = () => this.request('closed');
  createBuffer = (_, length) => ({ getChannelData: () => new Float32Array(length) });

  async request(state) {
    this.requests.push(state);
  }

  become(state) {
    if (state === this.state) return;
    this.state = state;
    this.onstatechange?.();
  }

  run(seconds) {
    for (const state of this.requests.splice(0)) this.become(state);
    if (this.state !== 'running' || this.stalled) return;
    this.currentTime += seconds;
    for (const source of this.sources) {
      if (source.stopTime <= this.currentTime && this.sources.delete(source)) source.onended();
    }
  }
}

/** Puts Web Audio and a visible, activated page in place. `pass` moves the timers and the audio clocks together. */
export function stubBrowser() {
  const contexts = [];
  const window = new EventTarget();
  const document = Object.assign(new EventTarget(), { visibilityState: 'visible' });
  const userActivation = { hasBeenActive: true };
  const globals = {
    document,
    navigator: { userActivation },
    addEventListener: window.addEventListener.bind(window),
    AudioContext: class extends FakeContext {
      constructor() {
        super();
        contexts.push(this);
      }
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  for (const kind of ['Gain', 'Oscillator', 'BiquadFilter', 'AudioBufferSource', 'WaveShaper']) {
    vi.stubGlobal(`${kind}Node`, FakeNode);
  }

  return {
    contexts,
    userActivation,
    send: (type) => window.dispatchEvent(new Event(type)),
    setVisibility(visibilityState) {
      Object.assign(document, { visibilityState }).dispatchEvent(new Event('visibilitychange'));
    },
    pass(ms) {
      for (let passed = 0; passed < ms; passed += 10) {
        for (const context of contexts) context.run(0.01);
        vi.advanceTimersByTime(10);
      }
    },
  };
}
