// The movements that a thumb's path is made of. Each is an arc from (0, 0) to (x, y), in CSS pixels, that takes `ms`.
// `hand` is 1 for a right thumb and -1 for a left one. The ranges are estimates: none was measured on people.

const slopeOf = (degrees) => Math.tan((degrees * Math.PI) / 180);

/** How far along a stroke is at each share of its time. Aimed movements follow the minimum-jerk curve. */
const aimed = (time) => time ** 3 * (10 - 15 * time + 6 * time ** 2);
const steady = (time) => (time + aimed(time) / 2) / 1.5;
/** The finger leaves the glass while it is still fast. */
const thrown = (time) => aimed(0.6 * time) / aimed(0.6);

/** Where a stroke has taken the finger, `ms` after it began. */
export function offsetOf({ x, y, ms: duration, ease = aimed, radius = Number.POSITIVE_INFINITY }, ms) {
  const along = ease(Math.min(1, Math.max(0, ms / duration)));
  const bulge = (along * (1 - along) * Math.hypot(x, y)) / (2 * radius);
  return { x: x * along + y * bulge, y: y * along - x * bulge };
}

/** A thumb pivots below and to one side, so its sweeps across lean and bow upwards. */
export function drag({ chance, hand, step, reach }, columns) {
  const x = (columns + chance.around(0, 0.4)) * step;
  const y = -hand * x * slopeOf(chance.around(12, 30));
  const ms = chance.between(70, 220) + Math.abs(x) / chance.between(0.15, 1.5);
  return { x, y, ms, radius: Math.sign(x) * reach, ease: chance.oneOf(aimed, aimed, steady) };
}

/** A hurried drag, which sags and leaves the glass at speed. */
export function sweep(thumb, columns) {
  const stroke = drag(thumb, columns);
  const y = Math.abs(stroke.x) * slopeOf(thumb.chance.around(20, 24));
  return { ...stroke, y, ms: thumb.chance.between(60, 160), ease: thrown };
}

/** One column in a single twitch, with no time to settle first. */
export function nudge({ chance, step }, way) {
  const x = way * chance.around(1, 0.25) * step;
  return { x, y: x * slopeOf(chance.around(0, 20)), ms: chance.between(48, 80), ease: chance.oneOf(aimed, thrown) };
}

function vertical({ chance, hand, reach }, y) {
  return { x: -hand * y * slopeOf(chance.around(8, 22)), y, radius: -hand * Math.sign(y) * reach };
}

export function lower(thumb, rows) {
  const { chance, step } = thumb;
  const y = (rows + chance.around(0, 0.4)) * step;
  const ms = chance.between(150, 300) + y / chance.between(0.1, 0.7);
  return { ...vertical(thumb, y), ms, ease: chance.oneOf(aimed, aimed, steady) };
}

/** As fast as a flick. Only what the finger does next says that it was not one. */
export function plunge(thumb, rows) {
  return { ...lower(thumb, rows), ms: thumb.chance.between(90, 180), ease: aimed };
}

export function flick(thumb, { lands }) {
  const { chance } = thumb;
  const y = chance.between(50, 220);
  const ms = Math.max(45, y / chance.between(0.7, 2.4));
  return { ...vertical(thumb, y), ms, ease: lands ? aimed : thrown };
}

export function swipeUp(thumb) {
  return { ...vertical(thumb, -thumb.chance.between(50, 200)), ms: thumb.chance.between(70, 400) };
}

/** A small slide in any direction: the pad flattening as it lands, or rolling as it leaves. */
export function slip({ chance }, farthest, ms) {
  const [length, angle] = [chance.between(0, farthest), chance.between(0, 2 * Math.PI)];
  return { x: length * Math.cos(angle), y: length * Math.sin(angle), ms };
}

/** The sideways curl at the end of a flick, mostly towards the palm. */
export function hook({ chance, hand }) {
  const x = chance.oneOf(hand, hand, -hand) * chance.between(0, 28);
  return { x, y: chance.between(-6, 6), ms: chance.between(25, 50), ease: thrown };
}
