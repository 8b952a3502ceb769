import { BUDGETS, weigh } from '../../budgets.js';
import { amount } from '../report.js';

/** @import { Figure } from '../report.js' */

/** @type {Figure} */
export async function bytes() {
  const spent = weigh('dist');
  /** @type {(figure: string, budget: keyof typeof BUDGETS) => import('../report.js').Row} */
  const row = (figure, budget) => ({
    figure,
    measured: amount(spent[budget] / 1000, 'kB'),
    target: `≤ ${amount(BUDGETS[budget] / 1000, 'kB')}`,
    met: spent[budget] <= BUDGETS[budget],
  });
  return [row('Gzip bytes before the first piece', 'firstPiece'), row('All that is precached, gzip', 'precache')];
}
