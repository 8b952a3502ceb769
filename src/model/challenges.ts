import type { Pace } from '../engine/rules.ts';
import type { Attempt } from './attempts.ts';
import type { Challenger } from './rival.ts';

const KEPT_CHALLENGES = 20;
const KEPT_SENT = 500;

/** A challenge that was opened on this device, accepted or not. */
export interface OpenedChallenge extends Challenger {
  /** What follows the `#` of its link. */
  readonly code: string;
  readonly openedAt: number;
  readonly pace: Pace;
  readonly score: number;
}

/** How the player stands against a score with some pieces. */
export interface Standing {
  readonly attempts: number;
  /** Their best with these pieces, if they have played them. */
  readonly best: number | undefined;
  /** `open` until an attempt has ended, or has passed the score. */
  readonly outcome: 'open' | 'won' | 'tied' | 'lost';
}

export function attemptsWith(all: readonly Attempt[], { seed, pace }: { seed: number; pace: Pace }): Attempt[] {
  return all.filter((attempt) => attempt.seed === seed && attempt.pace === pace);
}

/** Counting from 1. */
export function attemptNumberIn(attempts: readonly Attempt[], gameId: string): number {
  return Math.max(1, 1 + attempts.findIndex(({ id }) => id === gameId));
}

export function standingOf(all: readonly Attempt[], against: { seed: number; pace: Pace; score: number }): Standing {
  const own = attemptsWith(all, against);
  const best = own.length > 0 ? Math.max(...own.map(({ score }) => score)) : undefined;
  const standing = { attempts: own.length, best };
  if (best !== undefined && best > against.score) return { ...standing, outcome: 'won' };
  if (!own.some(({ over }) => over)) return { ...standing, outcome: 'open' };
  return { ...standing, outcome: best === against.score ? 'tied' : 'lost' };
}

/** Newest first, like the list. One that is opened again moves to the top, whatever the clock says. */
export function withOpened(list: readonly OpenedChallenge[], opened: OpenedChallenge): OpenedChallenge[] {
  return [opened, ...list.filter(({ code }) => code !== opened.code)].slice(0, KEPT_CHALLENGES);
}

/** Ours keep their order, and each of theirs goes before the first that is older. */
export function mergedChallenges(
  ours: readonly OpenedChallenge[],
  theirs: readonly OpenedChallenge[],
): OpenedChallenge[] {
  const list = [...ours];
  for (const opened of theirs) {
    if (list.some(({ code }) => code === opened.code)) continue;
    const older = list.findIndex(({ openedAt }) => openedAt < opened.openedAt);
    list.splice(older < 0 ? list.length : older, 0, opened);
  }
  return list.slice(0, KEPT_CHALLENGES);
}

/** The checksums of the links that this player has sent, oldest first. */
export function mergedSent(ours: readonly string[], theirs: readonly string[]): string[] {
  return [...new Set([...ours, ...theirs])].slice(-KEPT_SENT);
}
