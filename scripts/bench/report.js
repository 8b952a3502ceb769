/** @typedef {{ figure: string, measured: string, target: string, met: boolean }} Row */
/** @typedef {(onPhone: import('./phone.js').OnPhone) => Promise<Row[]>} Figure */

/** @param {number[]} samples */
export function median(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/**
 * The median of each measurement. They take turns, so that a slow spell of the machine falls on all alike.
 * @template {string} Name
 * @param {number} rounds
 * @param {Record<Name, () => Promise<number>>} measurements
 * @returns {Promise<Record<Name, number>>}
 */
export async function medians(rounds, measurements) {
  const names = /** @type {Name[]} */ (Object.keys(measurements));
  const series = names.map((name) => ({ name, samples: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < rounds; round++) {
    for (const { name, samples } of series) samples.push(await measurements[name]());
  }
  return /** @type {Record<Name, number>} */ (
    Object.fromEntries(series.map(({ name, samples }) => [name, median(samples)]))
  );
}

/**
 * @param {number} value
 * @param {string} unit
 */
export function amount(value, unit) {
  return `${value.toLocaleString('en', { maximumFractionDigits: value < 200 ? 1 : 0 })} ${unit}`;
}

/**
 * A figure that may be at most `limit` times its baseline.
 * @param {string} figure
 * @param {{ value: number, baseline: number, of: string, unit: string, limit: number }} comparison
 * @returns {Row}
 */
export function ratioRow(figure, { value, baseline, of, unit, limit }) {
  const ratio = value / baseline;
  return {
    figure,
    measured: `${ratio.toFixed(2)} × (${amount(value, unit)} against ${amount(baseline, unit)})`,
    target: `≤ ${limit} × ${of}`,
    met: ratio <= limit,
  };
}

/**
 * The milliseconds that a 2,000-piece game takes, against a 200-piece one.
 * @template Game
 * @param {string} figure
 * @param {number} rounds
 * @param {{ short: Game, long: Game }} games
 * @param {(game: Game) => Promise<number>} measure
 */
export async function growthRow(figure, rounds, { short, long }, measure) {
  const times = await medians(rounds, { baseline: () => measure(short), value: () => measure(long) });
  return ratioRow(figure, { ...times, of: '200 pieces', unit: 'ms', limit: 12 });
}

/**
 * Markdown, ready for docs/performance.md.
 * @param {Row[]} rows
 */
export function table(rows) {
  const heading = ['Figure', 'Measured', 'Target', 'Met'];
  const body = rows.map(({ figure, measured, target, met }) => [figure, measured, target, met ? 'yes' : 'NO']);
  const widths = heading.map((title, column) =>
    Math.max(title.length, ...body.map((cells) => cells[column]?.length ?? 0)),
  );
  return [heading, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}
