import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { COMMANDS } from '../../src/engine/types.ts';
import { checksum } from '../../src/replay/checksum.ts';
import { decode, encode } from '../../src/replay/code.ts';
import { MAX_TEXT_LENGTH } from '../../src/replay/frame.ts';
import { append, entriesOf, MAX_COMMANDS, MAX_DURATION_MS, newLog } from '../../src/replay/log.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { botGame } from '../support/bot.ts';
import { fixture } from '../support/fixtures.ts';
import { anyPace, anySeed, anySteps } from '../support/games.ts';
import { humanStyles } from '../support/human.ts';
import { anyTextDamage } from '../support/mutations.ts';
import { storageWith } from '../support/storage.ts';
import { openTab, useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();

const SITE = 'https://uma-pessoa-qualquer.github.io/blocos-de-bolso/';
const FIXED = JSON.parse(fixture('replays-v1.json'));
const { code, score } = FIXED[1];

/** A code with its bytes changed and its checksum made right again. */
function forged(change) {
  const bytes = Buffer.from(code.split('.')[2].slice(0, -8), 'base64url');
  change(bytes);
  const body = bytes.toString('base64url');
  return `replay=1.${body.length}.${body}${checksum(`1.${body.length}.${body}`)}`;
}

it.each(FIXED)('still plays the fixed replay that scored $score', ({ code: fixed, ...result }) => {
  expect(Timeline.read(fixed).result).toMatchObject(result);
});

it('reproduces any live game, across pauses, reloads and undone restarts', () => {
  const interruptions = fc.array(fc.tuple(fc.nat(80), fc.constantFrom('pause', 'reload', 'undo')), { maxLength: 6 });
  fc.assert(
    fc.property(anySeed, anyPace, anySteps, interruptions, (seed, pace, steps, breaks) => {
      vi.clearAllTimers();
      crypto.getRandomValues.mockImplementation((array) => array.fill(seed));
      let { service, storage } = openTab(storageWith({ settings: { pace } }));
      steps.forEach((step, index) => {
        if (typeof step === 'number') wait(step);
        else service.command(step);
        const kind = breaks.find(([at]) => at === index)?.[1];
        if (!kind || service.phase !== 'playing') return;
        service.pause();
        wait(12_345);
        if (kind === 'reload') ({ service } = openTab(storage));
        if (kind === 'undo') for (const act of ['restart', 'undoRestart']) service[act]();
        service.resume();
      });
      wait(1_000_000);
      const link = `${SITE}#${encode(Timeline.ofFinished(service.current).replay)}`;
      expect(Timeline.read(link).result).toEqual(service.game);
    }),
  );
});

it('decodes whatever it encodes, with gaps of any size', () => {
  const gap = fc.oneof(fc.nat(60), fc.nat(600), fc.nat(200_000));
  const beats = fc.array(fc.tuple(gap, fc.constantFrom(...COMMANDS)), { maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(anySeed, anyPace, beats, (seed, pace, all) => {
      let time = 0;
      const entries = all.map(([ms, command]) => {
        time += ms;
        return { time, command };
      });
      expect(decode(encode({ seed, pace, entries }))).toEqual({ seed, pace, entries });
    }),
    { numRuns: 300 },
  );
});

it('seeks to the same game that playing from the start reaches', () => {
  const timeline = Timeline.read(FIXED[2].code);
  const start = timeline.seek(-1);
  fc.assert(
    fc.property(fc.nat(timeline.result.time + 500), (time) => {
      expect(timeline.seek(time)).toEqual(timeline.play(start, time).position);
    }),
    { numRuns: 30 },
  );
});

it.each(Object.keys(humanStyles(1)))('fits 100 pieces, played by %s, in a link of 2,000 characters', (style) => {
  const { game, log } = botGame({ pace: 'calm', pieces: 100, finish: false, perform: humanStyles(1)[style] });
  expect(game.pieces).toBe(100);
  expect(`${SITE}#${encode({ pace: 'calm', seed: log.seed, entries: entriesOf(log) })}`.length).toBeLessThanOrEqual(
    2000,
  );
});

it('uses the standard CRC-32', () => expect(checksum('123456789')).toBe('cbf43926'));

it('sums any other text as stored save counters have it', () => expect(checksum('Zoé 🙂 ação')).toBe('bbbdab79'));

describe('refusals', () => {
  it('calls a link cut at any point incomplete', () => {
    const faults = Array.from({ length: code.length - 6 }, (_, cut) =>
      Timeline.read(`${SITE}#${code.slice(0, 6 + cut)}`),
    );
    expect(new Set(faults)).toEqual(new Set(['cut']));
  });

  it.each([
    ['missing', SITE],
    ['altered', code.replace('AQAA', 'AQAB')],
    ['altered', `${code.slice(0, 40)}!${code.slice(41)}`],
    ['altered', forged((bytes) => bytes.writeUint8(7, 1))],
    ['altered', encode({ pace: 'calm', seed: 1, entries: Array(9).fill({ time: 5, command: 'left' }) })],
    ['altered', encode({ pace: 'calm', seed: 1, entries: Array(1001).fill({ time: 5, command: 'turn' }) })],
    ['newer', code.replace('=1.', '=2.')],
    ['newer', forged((bytes) => bytes.writeUint8(2, 0))],
    ['tooLong', forged((bytes) => bytes.writeUint32BE(MAX_COMMANDS + 1, 6))],
    ['tooLong', encode({ pace: 'calm', seed: 1, entries: [{ time: MAX_DURATION_MS + 1, command: 'left' }] })],
    ['tooLong', code.padEnd(MAX_TEXT_LENGTH + 1)],
  ])('names the fault %s (%#)', (fault, text) => expect(Timeline.read(text)).toBe(fault));

  it('survives 10,000 mutations of a link, and never takes one for another game', () => {
    fc.assert(
      fc.property(anyTextDamage, (damage) => {
        const read = Timeline.read(damage(code));
        return typeof read === 'string' || read.result.score === score;
      }),
      { numRuns: 10_000 },
    );
  });

  it('survives 2,000 mutations that come with a right checksum', () => {
    fc.assert(
      fc.property(fc.nat(170), fc.nat(255), (at, byte) => {
        const read = Timeline.read(forged((bytes) => bytes.writeUint8(byte, at)));
        return typeof read === 'string' || read.result.over;
      }),
      { numRuns: 2000 },
    );
  });
});

it('stops recording past 200,000 commands or 12 hours', () => {
  const left = (time) => ({ time, command: 'left' });
  expect(append({ ...newLog(1), count: MAX_COMMANDS - 1 }, left(1)).count).toBe(200_000);
  expect(append({ ...newLog(1), count: MAX_COMMANDS }, left(1))).toBeUndefined();
  expect(entriesOf(append(newLog(1), left(MAX_DURATION_MS)))).toEqual([left(43_200_000)]);
  expect(append(newLog(1), left(MAX_DURATION_MS + 1))).toBeUndefined();
});

it('offers no replay for a game that its log does not lead to', () => {
  const saved = botGame({ pieces: 3 });
  expect(Timeline.ofFinished({ ...saved, game: { ...saved.game, score: 999_999 } })).toBeUndefined();
});
