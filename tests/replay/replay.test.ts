import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { advance, apply, newGame } from '../../src/engine/game.ts';
import { COMMANDS } from '../../src/engine/types.ts';
import { checksum } from '../../src/replay/checksum.ts';
import { decode, encode } from '../../src/replay/code.ts';
import { MAX_TEXT_LENGTH } from '../../src/replay/frame.ts';
import { append, entriesOf, MAX_COMMANDS, MAX_DURATION_MS, newLog } from '../../src/replay/log.ts';
import { locksOfReplay } from '../../src/replay/placements.ts';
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

it.each([...FIXED, ...JSON.parse(fixture('replays-v2.json'))])(
  'still plays the fixed replay that scored $score',
  ({ code: fixed, ...result }) => {
    expect(Timeline.read(fixed).result).toMatchObject(result);
  },
);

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

describe('the link of an unfinished game', () => {
  const saved = botGame({ pieces: 3, finish: false });
  const leftAfter = (ms) => ({ ...saved, game: advance(saved.game, saved.game.time + ms).game });
  const { replay } = Timeline.ofFinished(saved);

  it('ends where the game stopped', () => {
    fc.assert(
      fc.property(fc.nat(25_000), (ms) => {
        const left = leftAfter(ms);
        const read = Timeline.read(encode(Timeline.ofFinished(left).replay));
        expect(read.result).toEqual(left.game);
        expect([...locksOfReplay(read.replay)]).toHaveLength(left.game.pieces);
      }),
    );
  });

  it.each([
    ['before its last command', saved.game.time - 1],
    ['after its end', 600_000],
  ])('is refused if it stops %s', (_, stoppedAt) => {
    expect(Timeline.read(encode({ ...replay, stoppedAt }))).toBe('altered');
  });
});

it('writes a finished game as every release reads it', () => expect(encode(decode(code))).toBe(code));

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
      expect(timeline.seek(time)).toEqual(timeline.play(start, time).playhead);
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
    ['newer', code.replace('=1.', '=3.')],
    ['newer', forged((bytes) => bytes.writeUint8(2, 0))],
    ['tooLong', forged((bytes) => bytes.writeUint32BE(MAX_COMMANDS + 1, 6))],
    ['tooLong', encode({ pace: 'calm', seed: 1, entries: [{ time: MAX_DURATION_MS + 1, command: 'left' }] })],
    ['tooLong', code.padEnd(MAX_TEXT_LENGTH + 1)],
  ])('names the fault %s (%#)', (fault, text) => expect(Timeline.read(text)).toBe(fault));

  it('opens a damaged link as the same game whenever its code is whole, and never as another game', () => {
    const message = `Veja a partida: ${SITE}#${code} Duvido você fazer mais!`;
    const outcomes = new Set();
    fc.assert(
      fc.property(anyTextDamage, (damage) => {
        const text = damage(message);
        const read = Timeline.read(text);
        outcomes.add(typeof read === 'string' ? read : 'opened');
        return typeof read === 'string' ? !text.includes(code) : read.result.score === score;
      }),
      { numRuns: 10_000 },
    );
    expect([...outcomes]).toEqual(expect.arrayContaining(['opened', 'cut', 'altered', 'missing']));
  });

  it('takes a changed code with a right checksum only for a game that its commands play', () => {
    const opened = new Set();
    fc.assert(
      fc.property(fc.nat(170), fc.nat(255), (at, byte) => {
        const read = Timeline.read(forged((bytes) => bytes.writeUint8(byte, at)));
        if (typeof read === 'string') return;
        const { seed, pace, entries } = read.replay;
        const play = (game, { time, command }) => apply(advance(game, time).game, command).game;
        expect(read.result).toEqual(advance(entries.reduce(play, newGame(seed, pace)), Infinity).game);
        opened.add(read.result.time);
      }),
      { numRuns: 2000 },
    );
    expect(opened.size).toBeGreaterThan(1);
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
