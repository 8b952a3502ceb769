/** @typedef {import('./phone.js').OnPhone} OnPhone */
/** @typedef {{ figure: string, measured: string, target?: string, met?: boolean }} Row */
/** @typedef {(onPhone: OnPhone, onOtherBuild?: OnPhone) => Promise<Row[]>} Figure */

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
 * A figure as a multiple of its baseline. With a `limit`, that is its target.
 * @param {string} figure
 * @param {{ value: number, baseline: number, of: string, unit: string, limit?: number }} comparison
 * @returns {Row}
 */
export function ratioRow(figure, { value, baseline, of, unit, limit }) {
  const ratio = value / baseline;
  const measured = `${ratio.toFixed(2)} × ${of} (${amount(value, unit)} against ${amount(baseline, unit)})`;
  return { figure, measured, ...(limit && { target: `≤ ${limit} ×`, met: ratio <= limit }) };
}

/**
 * Measures this build in turns with a baseline page and, if there is one, with the other build.
 * @typedef {(phone: import('./phone.js').Phone) => Promise<number>} Measure
 * @param {string} figure
 * @param {Parameters<Figure>} builds
 * @param {{ game: Measure, baseline: Measure, of: string, unit: string, rounds: number, limit?: number }} method
 */
export async function compare(figure, [onPhone, onOtherBuild], { game, baseline, rounds, ...row }) {
  const { other, ...found } = await medians(rounds, {
    baseline: () => onPhone(baseline),
    value: () => onPhone(game),
    other: async () => onOtherBuild?.(game) ?? Number.NaN,
  });
  const againstOther = { value: found.value, baseline: other, of: 'other build', unit: row.unit };
  return [ratioRow(figure, { ...found, ...row }), ...(onOtherBuild ? [ratioRow(figure, againstOther)] : [])];
}

/**
 * Markdown, ready for docs/performance.md.
 * @param {Row[]} rows
 */
export function table(rows) {
  const heading = ['Figure', 'Measured', 'Target', 'Met'];
  const body = rows.map(({ figure, measured, target, met }) =>
    target ? [figure, measured, target, met ? 'yes' : 'NO'] : [figure, measured, '', ''],
  );
  const widths = heading.map((_, column) => Math.max(...[heading, ...body].map((cells) => cells[column]?.length ?? 0)));
  return [heading, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}
