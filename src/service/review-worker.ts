// The Web Worker's entry. `reviews.ts` starts it.
import { expose } from 'comlink';
import { reviewOf, summarize } from '../analysis/review.ts';

const analysis = { reviewOf, summarize };
export type Analysis = typeof analysis;

expose(analysis);
