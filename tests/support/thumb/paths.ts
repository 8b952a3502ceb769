import { chanceFrom } from './chance.ts';
import { drag, flick, hook, lower, nudge, offsetOf, plunge, slip, sweep, swipeUp } from './strokes.ts';

/** What one touch can be meant to do. Seeds take them in turn, and the commonest are listed twice. */
const INTENTS = [
  'tap',
  'tap',
  'drag',
  'nudge',
  'flick',
  'flick',
  'lower',
  'plunge',
  'rest',
  'swipeUp',
  'sweep',
  'drag back',
  'drag flick',
  'drag flick',
  'drag lower',
  'lower flick',
  'lower tuck',
  'plunge tuck',
  'drag lower tuck',
  'drag back flick',
  'drag lower tuck flick',
];

/** Ten rows of the largest board. At a low sensitivity ten steps would run off the screen. */
const LONGEST_STROKE_PX = 400;

/** One touch, as strokes that may overlap in time, and what the player means by them. */
class Touch {
  strokes = [];
  time = 0;
  /** `moves` has each column's direction, the row where it is meant, and the time by which it should be made. */
  meant = { moves: [], rows: 0, turns: 0, drops: 0 };

  constructor(chance, step) {
    this.chance = chance;
    this.hand = chance.oneOf(1, -1);
    this.step = step;
    this.reach = chance.between(220, 520);
  }

  /** Adds a stroke after a gap. A negative gap starts it before the last has ended, which rounds the corner. */
  add(stroke, gap = 0) {
    const from = Math.max(0, this.time + gap);
    this.strokes.push({ ...stroke, from });
    this.time = Math.max(this.time, from + stroke.ms);
  }

  follow(stroke) {
    const shorter = Math.min(stroke.ms, this.strokes.at(-1)?.ms ?? 0);
    this.add(stroke, this.chance.oneOf(-this.chance.between(0, 0.3) * shorter, this.chance.between(0, 250)));
  }

  settle() {
    if (this.chance.happens(0.6)) this.add(slip(this, 14, this.chance.between(20, 90)));
  }

  leave(shortestWait = 0) {
    this.time += shortestWait + this.chance.oneOf(this.chance.between(0, 40), this.chance.between(0, 300));
    if (this.chance.happens(0.5)) this.add(slip(this, 10, this.chance.between(15, 45)));
  }

  tap() {
    this.add(slip(this, this.chance.oneOf(4, 8, 16), this.chance.between(40, 220)));
    this.meant.turns++;
  }

  rest() {
    this.time += this.chance.between(500, 1200);
  }

  swipeUp() {
    this.follow(swipeUp(this));
  }

  drag(columns = this.chance.oneOf(1, -1) * this.chance.oneOf(1, 1, 2, 2, 3, 3, 4, 5), shape = drag) {
    const stroke = shape(this, columns);
    // The player aims the piece, so a drag makes up for any settling or missed aim on its way.
    if (this.meant.rows === 0) stroke.x += this.column * this.step - this.at(Number.POSITIVE_INFINITY).x;
    this.follow(stroke);
    const move = { way: Math.sign(columns), row: this.meant.rows, by: this.time };
    this.meant.moves.push(...Array(Math.abs(columns)).fill(move));
  }

  sweep() {
    this.drag(this.chance.oneOf(1, -1) * this.chance.oneOf(2, 3, 4, 5), sweep);
  }

  nudge() {
    const way = this.chance.oneOf(1, -1);
    this.add(nudge(this, way));
    this.meant.moves.push({ way, row: 0, by: this.time });
  }

  back() {
    this.time += this.chance.between(30, 200);
    this.drag(-Math.sign(this.column) * this.chance.oneOf(1, 1, 2));
  }

  tuck() {
    this.drag(this.chance.oneOf(1, -1) * this.chance.oneOf(1, 1, 2));
  }

  lower(shape = lower) {
    const mostRows = Math.min(10, Math.floor(LONGEST_STROKE_PX / this.step));
    const rows = Math.floor(this.chance.between(2, mostRows + 1));
    this.follow(shape(this, rows));
    this.meant.rows += rows;
  }

  plunge() {
    this.lower(plunge);
  }

  flick() {
    const lands = this.chance.happens(0.3);
    this.follow(flick(this, { lands }));
    const curl = hook(this);
    if (this.chance.happens(0.6)) this.add(curl, -curl.ms * this.chance.between(0.4, 1));
    if (lands) this.time += this.chance.between(0, 60);
    this.meant.drops++;
  }

  get column() {
    return this.meant.moves.reduce((sum, { way }) => sum + way, 0);
  }

  at(time) {
    const offsets = this.strokes.map((stroke) => offsetOf(stroke, time - stroke.from));
    return offsets.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }), { x: 0, y: 0 });
  }
}

/** What a screen reports of a touch: uneven samples with tremor and noise, and now and then a stall that loses some. */
function samplesOf(touch, chance) {
  const interval = 1000 / chance.oneOf(60, 120);
  const [size, pace] = [chance.between(0.2, 1.2), (2 * Math.PI * chance.between(8, 12)) / 1000];
  const [phaseX, phaseY] = [chance.between(0, 7), chance.between(0, 7)];
  const stall = chance.happens(0.1) ? chance.between(0, touch.time) : Number.POSITIVE_INFINITY;
  const round = chance.oneOf(Math.round, (value) => value);
  const sampleAt = (time) => {
    const { x, y } = touch.at(time);
    const shake = (phase) => size * Math.sin(pace * time + phase) + chance.around(0, 0.6);
    return { x: round(x + shake(phaseX)), y: round(y + shake(phaseY)), time };
  };

  const samples = [sampleAt(0)];
  for (let time = interval; time < touch.time - 2; time += interval) {
    if (time < stall || time > stall + 50) samples.push(sampleAt(time + chance.around(0, 2)));
  }
  const last = sampleAt(touch.time);
  // Lifting is reported a moment later, at the last place.
  return [...samples, last, { ...last, time: last.time + chance.between(0, interval) }];
}

/**
 * A touch from landing to lifting, and what was meant by it. The same seed gives the same path. `step` is the distance
 * for one column or row. Only aimed strokes scale with it: tremor, slips, hooks and flicks are the thumb's own.
 */
export function thumbPath(seed, step) {
  const chance = chanceFrom(seed);
  const intent = INTENTS[seed % INTENTS.length];
  const touch = new Touch(chance, step);
  if (intent !== 'tap' && intent !== 'nudge') touch.settle();
  for (const part of intent.split(' ')) touch[part]();
  if (!/(tap|sweep|nudge|flick)$/.test(intent)) touch.leave(intent === 'plunge' ? 150 : 0);
  return { intent, step, meant: touch.meant, samples: samplesOf(touch, chance) };
}
