import { describe, expect, test, vi } from 'vitest';
import { EffectPlayer } from '../../src/audio/effect-player.ts';
import { EFFECTS } from '../../src/audio/effects.ts';
import { Mixer } from '../../src/audio/mixer.ts';
import { TUNES } from '../../src/audio/tunes/index.ts';
import { DEFAULT_SETTINGS } from '../../src/model/settings.ts';
import { REPLACED } from '../../src/service/events.ts';
import { gameWith } from '../support/games.ts';
import { openTab } from '../support/tab.ts';
import { stubBrowser } from './fake-audio.ts';
import { openAndTap, openUntouched, useFakeAudio } from './listener.ts';

useFakeAudio();

const [E4, E5, F_SHARP_5] = [330, 659, 740];
const MIXER_NODES = 3;

/** A game whose hard drop clears `rows` rows. */
function aboutToClear(rows, rest = {}) {
  return gameWith({ stack: 'JJJJJ.JJJJ '.repeat(rows), kind: 'I', at: { turns: 1 }, ...rest });
}

const TOP_SPEED = { score: 5000 };
const tower = (rows) => 'J......... '.repeat(rows);

describe('the tune', () => {
  test('goes on after a pause from where it was, and starts again with a new game', () => {
    const { service, melodies, pass } = openAndTap();
    pass(1000);
    service.pause();
    pass(5000);
    service.resume();
    pass(100);
    service.restart();
    expect(melodies().map(([first]) => first.hertz)).toEqual([E5, F_SHARP_5, E5]);
  });

  test.runIf(TUNES.korobeiniki)('changes to the start of the one that is chosen', () => {
    const { preferences, melodies, pass } = openAndTap();
    pass(1000);
    preferences.change({ tune: 'korobeiniki' });
    expect(melodies().map(([first]) => first.hertz)).toEqual([E5, E4]);
  });

  test('follows the speed of the game on screen', () => {
    const { service, melodies, pass } = openAndTap();
    service.show({ game: gameWith({ score: 2000, time: 9000 }), running: true }, [REPLACED]);
    pass(2000);
    const [first, second] = melodies().at(-1);
    expect(second.time - first.time).toBeCloseTo((0.75 * 60) / 100 / 1.5);
  });

  test.each([0, 9000])('makes no nodes while a seek bar is dragged about %i ms', (time) => {
    const { service, context, pass } = openAndTap();
    const seek = () => service.show({ game: gameWith({ time }), running: true }, [REPLACED]);
    seek();
    const made = context.made.length;
    for (let frame = 0; frame < 10; frame++) {
      pass(20);
      seek();
    }
    expect(context.made).toHaveLength(made);
  });
});

describe('effects', () => {
  test('answer moves, turns and drops, but not falling or a move that is blocked', () => {
    const { service, effects, pass } = openAndTap({ game: gameWith({ at: { column: 1 } }) });
    pass(2000);
    for (const command of ['left', 'left', 'softDrop', 'turnBack', 'hardDrop']) service.command(command);
    expect(effects()).toEqual(['move', 'turn', 'hardDrop', 'land']);
  });

  test.each([
    [2, 0, 'soft', ['pop', 'twoLines']],
    [3, 0, 'candy', ['shatter', 'threeLines']],
    [4, 0, 'voxel', ['crumble', 'fourLines']],
    [1, 9, 'soft', ['pop', 'oneLine', 'levelUp']],
    [1, 9, 'voxel', ['crumble', 'oneLine', 'scenery', 'levelUp']],
    [4, 22, 'voxel', ['crumble', 'fourLines', 'scenery']],
    [1, 25, 'voxel', ['crumble', 'oneLine']],
  ])('for %i rows after %i lines in %s are %j', (rows, lines, theme, expected) => {
    const { service, effects } = openAndTap({ game: aboutToClear(rows, { ...TOP_SPEED, lines }), settings: { theme } });
    service.command('hardDrop');
    expect(effects()).toEqual(['land', ...expected]);
  });

  test('land louder and deeper after a longer fall', () => {
    const { service, variationsOf } = openAndTap({ game: gameWith({ at: { row: 15 } }) });
    service.command('hardDrop');
    service.command('hardDrop');
    const [short, long] = variationsOf('land');
    expect(long.gain).toBeGreaterThan(short.gain);
    expect(long.semitones).toBeLessThan(short.semitones);
  });

  test('tell a speed step, higher for a later one, and once if it is also a level', () => {
    const { service, effects, variationsOf } = openAndTap({ game: aboutToClear(1, { pace: 'calm', lines: 9 }) });
    service.command('hardDrop');
    expect(effects().slice(2)).toEqual(['oneLine', 'speedUp']);
    service.show({ game: gameWith({ score: 999 }), running: true }, [REPLACED]);
    service.show({ game: gameWith({ score: 1000 }), running: true }, [{ type: 'softDropped' }]);
    expect(variationsOf('speedUp')).toEqual([{ semitones: 0 }, { semitones: 4 }]);
  });

  test('answer a turn that does not fit with a sound of its own', () => {
    const { service, effects } = openAndTap({ game: gameWith({ kind: 'I', at: { row: 18 } }) });
    service.command('turn');
    expect(effects()).toEqual(['turnRefused']);
  });

  test('tell a record once a game', () => {
    const { service, effects } = openAndTap();
    service.command('hardDrop');
    service.restart();
    for (let piece = 0; piece < 3; piece++) service.command('hardDrop');
    expect(effects().filter((name) => name === 'record')).toHaveLength(1);
  });

  test.each(['pause', 'restart'])('are cut short by a %s', (action) => {
    const { service, context, pass } = openAndTap({ game: aboutToClear(4, TOP_SPEED), settings: { musicVolume: 0 } });
    service.command('hardDrop');
    pass(300);
    expect(context.sources.size).toBe(3);
    service[action]();
    pass(100);
    expect(context.sources.size).toBe(0);
  });

  test('keep to a capped number of voices however fast they come, and leave no node behind', () => {
    const { pass } = stubBrowser();
    const context = Object.assign(new AudioContext(), { state: 'running' });
    const player = new EffectPlayer(new Mixer(context, DEFAULT_SETTINGS));
    let most = 0;
    for (let round = 0; round < 300; round++) {
      for (const name of Object.keys(EFFECTS)) player.play(name);
      most = Math.max(most, context.sources.size);
      pass(10);
    }
    pass(3000);
    expect(context.made.length).toBeGreaterThan(2000 * 3);
    // One playing of each, and two that are fading.
    expect(most).toBeLessThanOrEqual(3 * Object.values(EFFECTS).flatMap(({ parts }) => parts).length);
    expect(context.connected.size).toBe(MIXER_NODES);
  });
});

describe('danger', () => {
  const [TUNE_VOICES, WITH_WARNING] = [3, 5];

  test.each([
    [14, []],
    [15, ['danger']],
  ])('for a stack that grows to %i rows is told by %j', (rows, expected) => {
    const game = gameWith({ stack: tower(rows - 4), kind: 'I', at: { turns: 1, column: -2 } });
    const { service, effects } = openAndTap({ game });
    service.command('hardDrop');
    expect(effects().slice(2)).toEqual(expected);
  });

  test('stays in the music through a pause, until a clear brings relief', () => {
    const game = aboutToClear(1, { board: gameWith({ stack: `${tower(14)} JJJJJ.JJJJ` }).board });
    const { service, context, effects, pass } = openAndTap({ game });
    service.pause();
    pass(200);
    service.resume();
    pass(100);
    expect(context.sources.size).toBe(WITH_WARNING);
    service.command('hardDrop');
    pass(2000);
    expect(effects().at(-1)).toBe('relief');
    expect(context.sources.size).toBe(TUNE_VOICES);
  });
});

describe('a choice in the settings', () => {
  function openPaused(settings) {
    const tab = openUntouched({ settings });
    tab.service.pause();
    tab.send('click');
    return tab;
  }

  test('plays the tune on through a drag, and then falls quiet', () => {
    const { preferences, contexts, melodies, pass } = openPaused();
    for (const musicVolume of [55, 60, 65]) {
      preferences.change({ musicVolume });
      pass(2000);
    }
    expect(melodies().map(([first]) => first.hertz)).toEqual([E5]);
    expect(contexts[0].sources.size).toBe(3);
    pass(1700);
    expect([contexts[0].state, contexts[0].sources.size, vi.getTimerCount()]).toEqual(['suspended', 0, 0]);
  });

  test('plays one effect for the volume of effects', () => {
    const { preferences, contexts, effects, melodies, pass } = openPaused();
    preferences.change({ effectsVolume: 80 });
    pass(200);
    expect([effects(), melodies(), contexts[0].sources.size]).toEqual([['oneLine'], [], 1]);
  });

  test("leaves the game's tune its place, and gives way to it", () => {
    const { service, preferences, context, melodies, pass } = openAndTap();
    pass(1000);
    service.pause();
    preferences.change({ musicVolume: 70 });
    pass(500);
    service.resume();
    pass(100);
    expect(melodies().map(([first]) => first.hertz)).toEqual([E5, E5, F_SHARP_5]);
    expect(context.sources.size).toBe(3);
  });

  test.each([
    ['while muted', { muted: true }, ({ preferences }) => preferences.change({ musicVolume: 70 })],
    ['when the defaults come back', {}, ({ preferences }) => preferences.change(DEFAULT_SETTINGS)],
    ['when made in another tab', {}, ({ storage }) => openTab(storage).preferences.change({ musicVolume: 70 })],
  ])('is not heard %s', (_, settings, choose) => {
    const tab = openPaused(settings);
    choose(tab);
    tab.preferences.reload();
    tab.pass(100);
    expect(tab.contexts).toEqual([]);
  });
});

describe('quiet', () => {
  test('comes after the game-over arpeggio has played out', () => {
    const { service, context, effects, pass } = openAndTap();
    while (service.phase === 'playing') service.command('hardDrop');
    pass(1600);
    expect(effects().at(-1)).toBe('gameOver');
    expect([context.state, context.sources.size, vi.getTimerCount()]).toEqual(['running', 2, 0]);
    pass(200);
    expect([context.state, context.sources.size]).toEqual(['suspended', 0]);
  });

  test.each([
    ['muted', ({ controls }) => controls.tap('mute')],
    ['hidden', ({ setVisibility }) => setVisibility('hidden')],
    ['paused', ({ service }) => service.show({ game: service.game, running: false }, [])],
  ])('leaves no timer, voice or running context while a replay is %s', (_, hush) => {
    const tab = openAndTap();
    const { service, context, pass } = tab;
    service.show({ game: gameWith(), running: true }, [{ type: 'levelUp', level: 2 }]);
    pass(100);
    expect([context.sources.size, vi.getTimerCount()]).toEqual([4, 1]);
    hush(tab);
    expect(vi.getTimerCount()).toBe(0);
    pass(100);
    expect([context.state, context.sources.size]).toEqual(['suspended', 0]);
  });

  test('music at volume 0 makes no nodes and sets no timer', () => {
    const { context, pass } = openAndTap({ settings: { musicVolume: 0 } });
    pass(2000);
    expect(context.made).toHaveLength(MIXER_NODES);
    // The one timer is the game's.
    expect(vi.getTimerCount()).toBe(1);
  });

  test('effects at volume 0 make no nodes, and nor do the notes of the tune', () => {
    const { service, context, pass } = openAndTap({ settings: { effectsVolume: 0 } });
    const made = context.made.length;
    service.command('hardDrop');
    pass(5000);
    expect(context.made).toHaveLength(made);
  });
});
