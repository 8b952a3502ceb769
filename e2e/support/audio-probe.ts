import { expect } from '@playwright/test';

/** Runs in the page before the game, and watches the real Web Audio and the timers from outside. */
function installProbe() {
  const probe = { contexts: [], nodes: new Set(), melodies: [], timers: new Set() };
  window.probe = probe;

  const { connect, disconnect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    probe.nodes.add(this);
    if (target === this.context.destination) connect.call(this, this.context.meter);
    return connect.call(this, target);
  };
  AudioNode.prototype.disconnect = function () {
    probe.nodes.delete(this);
    disconnect.call(this);
  };

  window.AudioContext = class extends AudioContext {
    meter = new AnalyserNode(this, { fftSize: 256 });

    constructor() {
      super();
      probe.contexts.push(this);
    }
  };

  window.OscillatorNode = class extends OscillatorNode {
    constructor(context, options) {
      super(context, options);
      if (options.type !== 'square') return;
      const notes = [];
      probe.melodies.push(notes);
      this.frequency.setValueAtTime = (hertz, time) => {
        notes.push({ hertz: Math.round(hertz), time });
        return AudioParam.prototype.setValueAtTime.call(this.frequency, hertz, time);
      };
    }
  };

  const { setInterval, clearInterval } = window;
  window.setInterval = (...args) => {
    const timer = setInterval(...args);
    probe.timers.add(timer);
    return timer;
  };
  window.clearInterval = (timer) => {
    probe.timers.delete(timer);
    clearInterval(timer);
  };
}

function readProbe() {
  const context = probe.contexts.at(-1);
  const samples = new Float32Array(256);
  context?.meter.getFloatTimeDomainData(samples);
  return {
    contexts: probe.contexts.length,
    state: context?.state,
    loud: samples.some((sample) => Math.abs(sample) > 0.001),
    nodes: probe.nodes.size,
    timers: probe.timers.size,
  };
}

/** The two buses and the limiter. */
const MIXER_NODES = 3;

/** Call before opening the game. */
export async function listenTo(page) {
  await page.addInitScript(installProbe);
  const status = () => page.evaluate(readProbe);
  const until = (expected) => expect.poll(status, { intervals: [20] }).toMatchObject(expected);
  return {
    status,
    until,
    hearsMusic: () => until({ state: 'running', loud: true, timers: 1 }),
    hearsNothing: () => until({ state: 'suspended', loud: false, timers: 0, nodes: MIXER_NODES }),
    melodies: () => page.evaluate(() => probe.melodies),
  };
}
