import type { Piece } from '../engine/piece.ts';
import type { Cause, Diagnosis } from './causes.ts';
import { Judge, type Mistake, type Moment, REAL_COST } from './judge.ts';

/** A placement that the static cost takes for a mistake, and that the judge has yet to hear. */
export interface Suspect extends Diagnosis {
  readonly moment: Moment;
  readonly loss: number;
}

interface Hearing extends Suspect {
  readonly judge: Judge;
}

/** Successive halving: how many suspects each heat hears, and with how many playouts. */
const HEATS = [
  { suspects: 18, playouts: 14 },
  { suspects: 9, playouts: 36 },
  { suspects: 4, playouts: 80 },
];
/** A few playouts are noisy, so in the heats each point of static loss counts as this many pieces. */
const PIECES_PER_LOSS = 0.3;
/** The finalists are always priced. Runners-up are priced only while a place is open, and if a few playouts promise a cost. */
const FINALISTS = 2;
const MAX_RUNNERS_UP = 4;
const REMEDIES_HEARD = 3;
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

/** Those that went furthest in the heats come first. Their number, and so the work, does not grow with the game. */
function shortlist(suspects: readonly Suspect[]): Hearing[] {
  // Of equal losses the later come first, because the sort is stable.
  const hearings = suspects.map((suspect) => ({ ...suspect, judge: new Judge(suspect.moment) })).reverse();
  let ranked = sortedBy(hearings, ({ loss }) => loss).slice(0, HEATS[0]?.suspects);
  for (const { suspects: count, playouts } of HEATS) {
    const heard = sortedBy(ranked.slice(0, count), ({ judge, remedies: [first], loss }) => {
      const piece = first as Piece;
      return (judge.gainOf(piece, playouts) + PIECES_PER_LOSS * loss) * judge.chanceAfter(piece, playouts);
    });
    ranked = [...heard, ...ranked.slice(count)];
  }
  return ranked;
}

function priced({ moment, cause, remedies, judge }: Hearing): Mistake {
  const heard = remedies.slice(0, REMEDIES_HEARD);
  const [better] = sortedBy(heard, (piece) => judge.gainOf(piece, REMEDY_PLAYOUTS)) as [Piece];
  const chance = judge.chanceAfter(better);
  return { ...moment, cause, better, chance, cost: chance * judge.gainOf(better) };
}

function isApart({ number }: Moment, others: readonly Moment[]): boolean {
  return others.every((other) => Math.abs(number - other.number) >= PIECES_APART);
}

/** The mistakes that shortened the game most, costliest first. A cause comes twice only if no other had a real cost. */
export function costliest(suspects: readonly Suspect[]): Mistake[] {
  const waiting = shortlist(suspects);
  const finalists = sortedBy(waiting.splice(0, FINALISTS).map(priced), ({ cost }) => cost);
  // What lost in the heats and then comes out dearer than the winner has mostly been lucky.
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
    for (const hearing of waiting) {
      if (!fits(hearing.moment, hearing.cause) || runnersUp++ >= MAX_RUNNERS_UP) continue;
      if (hearing.judge.gainOf(hearing.remedies[0] as Piece, REMEDY_PLAYOUTS) < leastCost) continue;
      const mistake = priced(hearing);
      const cost = Math.min(mistake.cost, ceiling);
      if (cost >= leastCost) shown.push({ ...mistake, cost });
    }
  }
  return sortedBy(shown, ({ cost }) => cost);
}

/** The latest of the suspects whose cost is real, latest first. */
export function latestReal(suspects: readonly Suspect[], most: number): Mistake[] {
  const found: Mistake[] = [];
  for (const suspect of suspects.slice(-FINALISTS - MAX_RUNNERS_UP).reverse()) {
    if (found.length === most || !isApart(suspect.moment, found)) continue;
    const mistake = priced({ ...suspect, judge: new Judge(suspect.moment) });
    if (mistake.cost >= REAL_COST) found.push(mistake);
  }
  return found;
}
