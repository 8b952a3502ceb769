import { describe, expect, test, vi } from 'vitest';
import { EffectPlayer } from '../../src/audio/effect-player.ts';
import { EFFECTS } from '../../src/audio/effects.ts';
import { Mixer } from '../../src/audio/mixer.ts';
import { TUNES } from '../../src/audio/tunes/index.ts';
import { DEFAULT_SETTINGS } from '../../src/model/settings.ts';
import { REPLACED } from '../../src/service/events.ts';
import { gameWith } from '../support/games.ts';
import { stubBrowser } from './fake-audio.ts';
import { openAndTap, useFakeAudio } from './listener.ts';

useFakeAudio();

const [E4, E5, F_SHARP_5] = [330, 659, 740];
const MIXER_NODES = 3;

/** A game whose hard drop clears `rows` rows. */
function aboutToClear(rows, lines = 0) {
  return gameWith({ stack: 'JJJJJ.JJJJ '.repeat(rows), kind: 'I', at: { turns: 1 }, lines });
}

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

  test('follows the level of the game on screen', () => {
    const { service, melodies, pass } = openAndTap();
    service.show({ game: gameWith({ lines: 150, time: 9000 }), running: true }, [REPLACED]);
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
    [3, 0, 'voxel', ['clear']],
    [4, 0, 'voxel', ['fourLines']],
    [1, 9, 'soft', ['clear', 'levelUp']],
    [1, 9, 'voxel', ['clear', 'scenery', 'levelUp']],
    [4, 22, 'voxel', ['fourLines', 'scenery']],
    [1, 25, 'voxel', ['clear']],
  ])('for %i rows after %i lines in %s are %j', (rows, lines, theme, expected) => {
    const { service, effects } = openAndTap({ game: aboutToClear(rows, lines), settings: { theme } });
    service.command('hardDrop');
    expect(effects()).toEqual(['hardDrop', 'land', ...expected]);
  });

  test.each(['pause', 'restart'])('are cut short by a %s', (action) => {
    const { service, context, pass } = openAndTap({ game: aboutToClear(4), settings: { musicVolume: 0 } });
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
    for (let round = 0; round < 1000; round++) {
      for (const name of Object.keys(EFFECTS)) player.play(name);
      most = Math.max(most, context.sources.size);
      pass(10);
    }
    pass(2000);
    expect(context.made.length).toBeGreaterThan(2000 * 3);
    expect(most).toBeLessThanOrEqual(42);
    expect(context.connected.size).toBe(MIXER_NODES);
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
