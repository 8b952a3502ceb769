// @vitest-environment happy-dom

import { signal } from '@preact/signals-core';
import { describe, expect, it, vi } from 'vitest';
import { EMPTY } from '../../src/engine/board.ts';
import { apply } from '../../src/engine/game.ts';
import { rowsFrom } from '../../src/render/area.ts';
import { BoardEffects } from '../../src/render/effects/board-effects.ts';
import { THEMES } from '../../src/render/themes/catalog.ts';
import { gameWith, savedGameOf } from '../support/games.ts';
import { storageWith } from '../support/storage.ts';
import { openTab, useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();

const ABOUT_TO_CLEAR = { stack: 'SSS....ZZZ', kind: 'I' };
const RESTING = { kind: 'O', at: { row: 17 } };
const clearing = (rows) => ({ stack: `T......... ${'JJJJJ.JJJJ '.repeat(rows)}`, kind: 'I', at: { turns: 1 } });

/** A painter that records, in order, the stack's blocks and every other mark. */
function newPainter(theme) {
  const painted = [];
  const mark = (shape) => () => painted.push({ shape, alpha: context.globalAlpha, color: context.fillStyle });
  const ignored = ['save', 'restore', 'scale', 'beginPath', 'arc', 'moveTo', 'lineTo'].map((name) => [name, () => {}]);
  const context = {
    ...Object.fromEntries(ignored),
    createLinearGradient: () => ({ addColorStop() {} }),
    fillRect: mark('box'),
    drawImage: mark('image'),
    fill: mark('path'),
    stroke: mark('ring'),
    roundRect: mark('rounded'),
  };
  const paintCell = ({ kind }, place, height) => painted.push({ kind, ...place, height });
  return { painted, context, cell: 20, theme, blocks: (kind) => ({ kind, width: 20 }), paintCell };
}

function start(setup, theme = THEMES.soft) {
  const { service } = openTab(storageWith({ game: savedGameOf(gameWith(setup)) }));
  const reduced = signal(false);
  const decoration = signal(undefined);
  new BoardEffects(service, reduced, decoration).start();
  service.resume();

  function painted() {
    const painter = newPainter(theme);
    decoration.value?.paint(painter, service.game.board, rowsFrom(0));
    return painter.painted;
  }
  const marks = () => painted().filter(({ shape }) => shape);
  const blocks = (kind) => painted().filter((block) => block.kind === kind);
  const halo = () => marks().find(({ shape }) => shape === 'rounded')?.alpha;
  return { service, reduced, decoration, painted, marks, blocks, halo };
}

/** What `look` sees every other frame for a second after a hard drop. */
function film(tab, look) {
  tab.service.command('hardDrop');
  return Array.from({ length: 33 }, () => {
    const seen = look(tab);
    wait(32);
    return seen;
  });
}

describe('a line clear', () => {
  it('lets the stack fall from where it was, and has it down before the next piece moves', () => {
    const feet = film(start(clearing(4)), ({ blocks }) => blocks('T').map(({ row, height }) => row + height)[0]);
    expect(feet.slice(0, 9)).toEqual(feet.slice(0, 9).toSorted());
    expect([feet[0], feet[8]]).toEqual([16, 20]);
    expect(new Set(feet.slice(0, 9)).size).toBeGreaterThan(4);
  });

  it('hides the ghost for as long as any block has yet to fall', () => {
    const frames = film(start(clearing(4)), ({ blocks, decoration }) => ({
      isAloft: blocks('T').some(({ row }) => row < 19),
      hidesGhost: !!decoration.value?.hidesGhost,
    }));
    expect(frames[0].isAloft).toBe(true);
    expect(frames.map(({ hidesGhost }) => hidesGhost)).toEqual(frames.map(({ isAloft }) => isAloft));
  });

  it('settles at once on a press, with no whole block left of the cleared rows', () => {
    const { service, blocks, marks, decoration } = start(clearing(4));
    service.command('hardDrop');
    wait(16);
    service.command('left');
    expect([blocks('T')[0].row, decoration.value.hidesGhost]).toEqual([19, false]);
    expect(marks().filter(({ shape }) => shape === 'image')).toEqual([]);
  });

  it('lights the rows up at most three times a second, however fast clears come', () => {
    const { service, marks } = start(clearing(1));
    const { game, events } = apply(service.game, 'hardDrop');
    const flashes = Array.from({ length: 10 }, () => {
      service.show({ game, running: true, speed: 1, settling: true }, events);
      const isLit = marks().some(({ color, alpha }) => color === '#fff' && alpha > 0 && alpha < 1);
      wait(100);
      return isLit ? '*' : '.';
    });
    expect(flashes.join('')).toBe('*...*...*.');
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

  it('begins with the full rows whole, and then needs no more frames than it lasts', () => {
    const { service, decoration, marks } = start(clearing(4));
    service.command('hardDrop');
    expect(marks().filter(({ shape }) => shape === 'image')).toHaveLength(40);
    wait(520);
    expect([decoration.value, vi.getTimerCount()]).toEqual([undefined, 1]);
  });

  it.each([
    ['a pause', ({ service }) => service.pause()],
    ['a restart', ({ service }) => service.restart()],
    ['asking for less motion', ({ reduced }) => Object.assign(reduced, { value: true })],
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
  it.each([
    ['that clears nothing', {}],
    ['that clears', ABOUT_TO_CLEAR],
  ])('%s leaves a trail for a quarter of a second', (_, setup) => {
    const trails = film(start(setup), ({ marks }) => marks().some(({ color }) => color?.addColorStop));
    expect(trails.indexOf(false)).toBe(8);
  });

  it('has a new picture in every frame, and asks for none after that', () => {
    const { service, decoration } = start({});
    service.command('hardDrop');
    const later = [];
    decoration.subscribe((shown) => later.push(!!shown));
    later.length = 0;
    wait(2000);
    expect(later).toEqual([...Array(16).fill(true), false]);
  });

  it('is also seen when it ends the game', () => {
    const { service, marks } = start({ stack: '....JJ.... '.repeat(18), kind: 'O' });
    service.command('hardDrop');
    expect([service.phase, marks().length > 0]).toEqual(['ended', true]);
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
  it('brightens until the lock', () => {
    const { service, halo } = start(RESTING);
    service.command('softDrop');
    const alphas = Array.from({ length: 10 }, () => {
      wait(48);
      return halo();
    });
    expect(new Set(alphas).size).toBe(10);
    expect(alphas).toEqual(alphas.toSorted());
    expect(alphas.at(-1)).toBeGreaterThan(0.9);
  });

  it('goes on when something else is published', () => {
    const { service, halo } = start(RESTING);
    service.command('softDrop');
    wait(320);
    const before = halo();
    service.change(() => {});
    expect(halo()).toBe(before);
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
    wait(416);
    const atFullSpeed = halo();
    service.show({ game, running: true, speed: 2 }, []);
    wait(208);
    expect(halo()).toBe(atFullSpeed);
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
    wait(service.waitMs - 1);
    expect(halo()).toBeUndefined();
    wait(1);
    const faintest = halo();
    wait(450);
    expect(halo()).toBeGreaterThan(faintest);
  });
});

describe('a refused turn', () => {
  const FLAT_ON_THE_FLOOR = { kind: 'I', at: { row: 18 }, deadline: 500 };

  function styles(isReduced) {
    const { service, reduced, decoration } = start(FLAT_ON_THE_FLOOR);
    reduced.value = isReduced;
    service.command('turn');
    return Array.from({ length: 25 }, () => {
      const style = decoration.value?.pieceStyle;
      wait(16);
      return style;
    });
  }

  it('shakes the piece both ways, and stops', () => {
    const tilts = styles(false).map((style) => style?.tilt ?? 0);
    expect(Math.max(...tilts)).toBeGreaterThan(0.05);
    expect(Math.min(...tilts)).toBeLessThan(-0.05);
    expect(tilts.at(-1)).toBe(0);
  });

  it('only colours its rim under reduced motion', () => {
    expect([...new Set(styles(true).map((style) => JSON.stringify(style)))]).toEqual([
      '{"tilt":0,"rim":"#ff5a52"}',
      undefined,
    ]);
  });
});
