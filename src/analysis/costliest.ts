import type { Piece } from '../engine/piece.ts';
import type { Cause, Diagnosis } from './causes.ts';
import { Judge, type Mistake, type Moment, REAL_COST } from './judge.ts';

/** A placement that the static cost takes for a mistake, before any playout. */
export interface Candidate extends Diagnosis {
  readonly moment: Moment;
  readonly loss: number;
}

interface JudgedCandidate extends Candidate {
  readonly judge: Judge;
}

/** Successive halving: how many candidates each stage scores, and with how many playouts. */
const STAGES = [
  { count: 18, playouts: 14 },
  { count: 9, playouts: 36 },
  { count: 4, playouts: 80 },
];
/** A few playouts are noisy, so in these stages each point of static loss counts as this many pieces. */
const PIECES_PER_LOSS = 0.3;
/** The finalists are always priced. Runners-up are priced only while a place is open, and if a few playouts promise a cost. */
const FINALISTS = 2;
const MAX_RUNNERS_UP = 4;
const REMEDIES_COMPARED = 3;
const REMEDY_PLAYOUTS = 36;

const MAX_SHOWN = 3;
/** A second mistake with the same cause teaches nothing new, so it must have cost this much. */
const REPEAT_COST = 6;
/** Mistakes closer together than this are one episode, with much the same board. */
const PIECES_APART = 3;

/** Highest first. Each score is worked out once. */
function sortedBy<T>(items: readonly T[], scoreOf: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, score: scoreOf(item) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

/** Those that passed the most stages come first. Their number, and so the work, does not grow with the game. */
function shortlist(candidates: readonly Candidate[]): JudgedCandidate[] {
  // Of equal losses the later come first, because the sort is stable.
  const judged = candidates.map((candidate) => ({ ...candidate, judge: new Judge(candidate.moment) })).reverse();
  let ranked = sortedBy(judged, ({ loss }) => loss).slice(0, STAGES[0]?.count);
  for (const { count, playouts } of STAGES) {
    const scored = sortedBy(ranked.slice(0, count), ({ judge, remedies: [first], loss }) => {
      const piece = first as Piece;
      return (judge.gainOf(piece, playouts) + PIECES_PER_LOSS * loss) * judge.chanceAfter(piece, playouts);
    });
    ranked = [...scored, ...ranked.slice(count)];
  }
  return ranked;
}

function priced({ moment, cause, remedies, judge }: JudgedCandidate): Mistake {
  const compared = remedies.slice(0, REMEDIES_COMPARED);
  const [better] = sortedBy(compared, (piece) => judge.gainOf(piece, REMEDY_PLAYOUTS)) as [Piece];
  const chance = judge.chanceAfter(better);
  return { ...moment, cause, better, chance, cost: chance * judge.gainOf(better) };
}

function isApart({ number }: Moment, others: readonly Moment[]): boolean {
  return others.every((other) => Math.abs(number - other.number) >= PIECES_APART);
}

/** The mistakes that shortened the game most, costliest first. A cause comes twice only if no other had a real cost. */
export function costliest(candidates: readonly Candidate[]): Mistake[] {
  const waiting = shortlist(candidates);
  const finalists = sortedBy(waiting.splice(0, FINALISTS).map(priced), ({ cost }) => cost);
  // A runner-up that is priced above the winner is mostly sampling noise, so its cost is capped.
  const ceiling = finalists.find(({ cost }) => cost >= REAL_COST)?.cost ?? Number.POSITIVE_INFINITY;
  let runnersUp = 0;
  const shown: Mistake[] = [];

  for (const repeats of [0, 1]) {
    const fits = (moment: Moment, { name }: Cause): boolean =>
      shown.length < MAX_SHOWN &&
      isApart(moment, shown) &&
      shown.filter(({ cause }) => cause.name === name).length === repeats;
    const leastCost = repeats > 0 ? REPEAT_COST : REAL_COST;
    for (const mistake of finalists) if (mistake.cost >= leastCost && fits(mistake, mistake.cause)) shown.push(mistake);
    for (const candidate of waiting) {
      if (!fits(candidate.moment, candidate.cause) || runnersUp++ >= MAX_RUNNERS_UP) continue;
      if (candidate.judge.gainOf(candidate.remedies[0] as Piece, REMEDY_PLAYOUTS) < leastCost) continue;
      const mistake = priced(candidate);
      const cost = Math.min(mistake.cost, ceiling);
      if (cost >= leastCost) shown.push({ ...mistake, cost });
    }
  }
  return sortedBy(shown, ({ cost }) => cost);
}

/** The latest of the candidates whose cost is real, latest first. */
export function latestReal(candidates: readonly Candidate[], most: number): Mistake[] {
  const found: Mistake[] = [];
  for (const candidate of candidates.slice(-FINALISTS - MAX_RUNNERS_UP).reverse()) {
    if (found.length === most || !isApart(candidate.moment, found)) continue;
    const mistake = priced({ ...candidate, judge: new Judge(candidate.moment) });
    if (mistake.cost >= REAL_COST) found.push(mistake);
  }
  return found;
}
