// The Web Worker's entry. `reviews.ts` starts it.
import { expose } from 'comlink';
import { verdictOf } from '../analysis/judge.ts';
import { mistakesBy, reviewOf, summarize } from '../analysis/review.ts';

const analysis = { reviewOf, summarize, mistakesBy, verdictOf };
export type Analysis = typeof analysis;

expose(analysis);
