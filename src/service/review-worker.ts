// The Web Worker's entry. `reviews.ts` starts it.
import { expose, proxy } from 'comlink';
import { awaitTry, type Mistake } from '../analysis/judge.ts';
import { mistakesBy, reviewOf, summarize } from '../analysis/review.ts';

const analysis = { reviewOf, summarize, mistakesBy, awaitTry: (mistake: Mistake) => proxy(awaitTry(mistake)) };
export type Analysis = typeof analysis;

expose(analysis);
