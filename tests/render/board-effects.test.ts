import { describe, expect, it, vi } from 'vitest';
import { EMPTY } from '../../src/engine/board.ts';
import { rowsFrom } from '../../src/render/area.ts';
import { BoardEffects } from '../../src/render/effects/board-effects.ts';
import { THEMES } from '../../src/render/themes/catalog.ts';
import { Value } from '../../src/service/observable.ts';
import { gameWith, matchOf } from '../support/games.ts';
import { storageWith } from '../support/storage.ts';
import { openTab, useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();

const ABOUT_TO_CLEAR = { stack: 'SSS....ZZZ', kind: 'I' };
const RESTING = { kind: 'O', at: { row: 17 } };
const clearing = (rows) => ({ stack: `T......... ${'JJJJJ.JJJJ '.repeat(rows)}`, kind: 'I', at: { turns: 1 } });

/** A stage that writes down, in order, the stack's blocks and each other mark. */
function newStage(theme) {
  const painted = [];
  const mark = (shape) => () => painted.push({ shape, alpha: context.globalAlpha });
  const ignored = ['save', 'restore', 'scale', 'beginPath', 'arc', 'moveTo', 'lineTo'].map((name) => [name, () => {}]);
  const context = {
    ...Object.fromEntries(ignored),
    fillRect: mark('box'),
    drawImage: mark('image'),
    fill: mark('path'),
    roundRect: mark('halo'),
  };
  const paintCell = ({ kind }, place, height) => painted.push({ kind, ...place, height });
  return { painted, context, cell: 20, theme, blocks: (kind) => ({ kind, width: 20 }), paintCell };
}

function start(setup, theme = THEMES.soft) {
  const { service } = openTab(storageWith({ game: matchOf(gameWith(setup)) }));
  const reduced = new Value(false);
  const decoration = new Value(undefined);
  new BoardEffects(service, reduced, decoration).start();
  service.resume();

  function painted() {
    const stage = newStage(theme);
    decoration.value?.paint(stage, service.game.board, rowsFrom(0));
    return stage.painted;
  }
  const marks = () => painted().filter(({ shape }) => shape);
  const blocks = (kind) => painted().filter((block) => block.kind === kind);
  const halo = () => marks().find(({ shape }) => shape === 'halo')?.alpha;
  return { service, reduced, decoration, painted, marks, blocks, halo };
}

/** What `look` sees every 30 ms for a second after a hard drop. */
function film(tab, look) {
  tab.service.command('hardDrop');
  return Array.from({ length: 33 }, () => {
    const seen = look(tab);
    wait(30);
    return seen;
  });
}

describe('a line clear', () => {
  it('lets the stack fall from where it was, and settles it in 150 ms', () => {
    const feet = film(start(clearing(4)), ({ blocks }) => blocks('T').map(({ row, height }) => row + height)[0]);
    expect(feet.slice(0, 6)).toEqual(feet.slice(0, 6).toSorted());
    expect([feet[0], feet[5]]).toEqual([16, 20]);
    expect(new Set(feet.slice(0, 6)).size).toBeGreaterThan(3);
  });

  it('lowers each row by the cleared rows under it, when those are apart', () => {
    const tab = start({ ...clearing(0), stack: 'T......... JJJJJ.JJJJ S......... JJJJJ.JJJJ Z.........' });
    tab.service.command('hardDrop');
    expect([...'TSZ'].map((kind) => tab.blocks(kind)[0].row)).toEqual([15, 17, 19]);
  });

  it('leaves a piece that locks while the stack settles in its true place', () => {
    const { service, blocks } = start(clearing(4));
    service.command('hardDrop');
    const { kind } = service.game.piece;
    service.command('hardDrop');
    expect(Math.max(...blocks(kind).map(({ row, height }) => row + height))).toBe(20);
  });

  it('goes its own way in each theme', () => {
    const films = Object.values(THEMES).map((theme) => film(start(clearing(1), theme), ({ marks }) => marks().length));
    expect(new Set(films.map(String)).size).toBe(3);
  });

  describe.each(Object.entries(THEMES))('in %s', (_, theme) => {
    it('is bigger for each line, and stops by itself', () => {
      const films = [1, 2, 3, 4].map((rows) => film(start(clearing(rows), theme), ({ marks }) => marks().length));
      for (const [index, bigger] of films.slice(1).entries()) {
        expect(Math.max(...bigger)).toBeGreaterThan(Math.max(...films[index]));
        expect(bigger.at(-1)).toBe(0);
      }
    });

    it('paints the top block of each column over every effect', () => {
      const tab = start({ ...clearing(0), stack: `${'JJJJJ.JJJJ '.repeat(3)} .SSSSSSSSS ZZZZ.ZZZZZ` }, theme);
      const lasts = film(tab, ({ painted }) => painted().slice(-10)).slice(0, 12);
      const surface = [...'0123456789'].map(
        (column) => tab.service.game.board.find((row) => row[column] !== EMPTY)[column],
      );
      for (const last of lasts) expect(last.map(({ kind }) => kind)).toEqual(surface);
    });
  });

  it('holds the full rows still for a moment, then animates, and stops by itself', () => {
    const { service, decoration, marks } = start(clearing(4));
    service.command('hardDrop');
    wait(44);
    expect([decoration.value.animating, marks().map(({ shape }) => shape)]).toEqual([false, Array(40).fill('image')]);
    wait(1);
    const started = decoration.value;
    expect(started.animating).toBe(true);
    wait(405);
    expect(started.animating).toBe(false);
  });

  it.each([
    ['a pause', ({ service }) => service.pause()],
    ['a restart', ({ service }) => service.restart()],
    ['asking for less motion', ({ reduced }) => reduced.set(true)],
  ])('is gone at once on %s', (_, interrupt) => {
    const tab = start(ABOUT_TO_CLEAR);
    tab.service.command('hardDrop');
    wait(50);
    expect(tab.marks()).not.toEqual([]);
    interrupt(tab);
    expect(tab.decoration.value).toBeUndefined();
  });
});

describe('a hard drop', () => {
  it('leaves a brief trail', () => {
    const counts = film(start({}), ({ marks }) => marks().length);
    expect(counts.indexOf(0)).toBe(5);
  });

  it('costs four paintings after that of the lock, and no frames', () => {
    const { service, decoration } = start({});
    service.command('hardDrop');
    const later = [];
    decoration.subscribe((shown) => later.push(shown?.animating));
    wait(400);
    expect(later).toEqual([false, false, false, undefined]);
  });

  it('squashes the piece by the distance fallen, and never by a third of a cell', () => {
    const [short, long] = [16, 0].map((row) => {
      const tops = film(start({ kind: 'O', at: { row } }), ({ blocks }) =>
        Math.min(...blocks('O').map((block) => block.row)),
      );
      return Math.max(...tops.slice(0, 4)) - 18;
    });
    expect(short).toBeGreaterThan(0);
    expect(long).toBeGreaterThan(2 * short);
    expect(long).toBeLessThan(1 / 3);
  });
});

describe('the lock cue', () => {
  it('brightens in ten steps without animating, and goes with the lock', () => {
    const { service, decoration, halo } = start(RESTING);
    const steps = [];
    decoration.subscribe((shown) => steps.push({ animating: shown?.animating, alpha: halo() }));
    service.command('softDrop');
    wait(499);
    const alphas = steps.map(({ alpha }) => alpha);
    expect(new Set(alphas).size).toBe(10);
    expect(alphas).toEqual(alphas.toSorted());
    expect(steps.filter(({ animating }) => animating)).toEqual([]);
    wait(1);
    expect(halo()).toBeUndefined();
  });

  it('starts over when a move restarts the wait', () => {
    const { service, halo } = start(RESTING);
    service.command('softDrop');
    const faintest = halo();
    wait(400);
    expect(halo()).toBeGreaterThan(faintest);
    service.command('left');
    expect(halo()).toBe(faintest);
  });

  it("keeps a replay's pace", () => {
    const { service, halo } = start(RESTING);
    service.command('softDrop');
    const { game } = service;
    wait(400);
    const afterFourFifths = halo();
    service.show({ game, running: true, speed: 2 }, []);
    wait(200);
    expect(halo()).toBe(afterFourFifths);
  });

  it('keeps no timer through a pause, and comes back where it was', () => {
    const { service, halo } = start(RESTING);
    service.command('softDrop');
    wait(320);
    const before = halo();
    service.pause();
    expect(halo()).toBeUndefined();
    expect(vi.getTimerCount()).toBe(0);
    wait(5000);
    service.resume();
    expect(halo()).toBe(before);
  });

  it('waits while time is held still after a resume', () => {
    const { service, halo } = start({ kind: 'O', at: { row: 18 }, deadline: 500 });
    wait(service.stillMs - 1);
    expect(halo()).toBeUndefined();
    wait(1);
    const faintest = halo();
    wait(450);
    expect(halo()).toBeGreaterThan(faintest);
  });
});
