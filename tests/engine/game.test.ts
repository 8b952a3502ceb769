import { describe, expect, it } from 'vitest';
import { draw } from '../../src/engine/dealer.ts';
import { advance, apply, newGame } from '../../src/engine/game.ts';
import { cellsOf, KINDS, spawn } from '../../src/engine/piece.ts';
import { fallInterval } from '../../src/engine/rules.ts';
import { boardOf, gameWith, play } from '../support/games.ts';

const times = (count, ...steps) => Array(count).fill(steps).flat();
const drawn = (piece) =>
  cellsOf(piece)
    .map(({ row, column }) => `${row},${column}`)
    .sort()
    .join(' ');
/** A T that has just come to rest on the floor. */
const landed = () => play(gameWith(), ...times(18, 'softDrop'));
/** An upright I above the left column. */
const uprightI = { kind: 'I', at: { turns: 1, column: -2 } };

describe('the deal', () => {
  const deal = (seed, count) => {
    let dealer = { random: seed, bag: [] };
    return Array.from({ length: count }, () => {
      dealer = draw(dealer);
      return dealer.next;
    }).join('');
  };

  it('gives all seven pieces in every bag', () => {
    for (const bag of deal(7, 700).match(/.{7}/g)) expect([...bag].sort()).toEqual(KINDS);
  });

  it('opens with each piece about as often, even over neighbouring seeds', () => {
    const firsts = Array.from({ length: 7000 }, (_, seed) => deal(seed, 1));
    for (const kind of KINDS)
      expect(Math.abs(firsts.filter((first) => first === kind).length - 1000)).toBeLessThan(100);
  });

  it('spawns the piece that was shown as next', () => {
    const game = newGame(5, 'original');
    expect(play(game, 'hardDrop').piece).toEqual(spawn(game.dealer.next));
  });

  it.each([
    ['I', '1,3 1,4 1,5 1,6'],
    ['J', '0,3 1,3 1,4 1,5'],
    ['L', '0,5 1,3 1,4 1,5'],
    ['O', '0,4 0,5 1,4 1,5'],
    ['S', '0,4 0,5 1,3 1,4'],
    ['T', '0,4 1,3 1,4 1,5'],
    ['Z', '0,3 0,4 1,4 1,5'],
  ])('spawns %s at the top, in the middle', (kind, cells) => expect(drawn(spawn(kind))).toBe(cells));
});

describe('falling', () => {
  it.each([
    ['original', 199, 0, 520],
    ['original', 200, 0, 470],
    ['original', 1999, 90, 70],
    ['original', 2000, 0, 60],
    ['original', 99_999, 0, 60],
    ['calm', 99_999, 9, 1000],
    ['calm', 0, 10, 940],
    ['calm', 0, 149, 160],
    ['calm', 0, 150, 100],
    ['calm', 0, 900, 100],
  ])('at the %s pace, %i points and %i lines, takes %i ms a row', (pace, score, lines, ms) => {
    expect(fallInterval({ pace, score, lines })).toBe(ms);
  });

  it('moves down on the deadline and not before, whatever moves in between', () => {
    expect(play(gameWith(), 300, 'left', 'turn', 219).piece.row).toBe(0);
    expect(play(gameWith(), 300, 'left', 'turn', 220).piece.row).toBe(1);
  });

  it('counts afresh from a soft drop, which scores 1', () => {
    expect(play(gameWith(), 500, 'softDrop', 519)).toMatchObject({ piece: { row: 1 }, score: 1 });
    expect(play(gameWith(), 500, 'softDrop', 520).piece.row).toBe(2);
  });

  it('counts afresh from leaving a ledge', () => {
    const onLedge = play(gameWith({ stack: '...O......' }), ...times(17, 'softDrop'));
    expect(play(onLedge, 400, 'right', 519).piece.row).toBe(17);
    expect(play(onLedge, 400, 'right', 520).piece.row).toBe(18);
  });

  it('ignores a soft drop on a resting piece', () => expect(apply(landed(), 'softDrop')).toBeUndefined());

  it('hard drops to the ghost for 2 points a row, and locks at once', () => {
    expect(play(gameWith(), 'hardDrop')).toMatchObject({ score: 36, board: boardOf('....T..... ...TTT....') });
  });

  it('ignores a hard drop for 150 ms after a piece locked by itself, but not after a hard drop', () => {
    expect(play(landed(), 500 + 149, 'hardDrop').pieces).toBe(1);
    expect(play(landed(), 500 + 150, 'hardDrop').pieces).toBe(2);
    expect(play(gameWith(), 'hardDrop', 'hardDrop').pieces).toBe(2);
  });
});

describe('moving and turning', () => {
  it('stops at the walls and at the stack', () => {
    expect(play(gameWith(), ...times(9, 'left')).piece.column).toBe(0);
    expect(play(gameWith(), ...times(9, 'right')).piece.column).toBe(7);
    expect(apply(gameWith({ stack: '..O....... ..O.......', at: { row: 17 } }), 'left')).toBeUndefined();
  });

  it('turns about the centre, either way', () => {
    expect(drawn(play(gameWith(), 'turn').piece)).toBe('0,4 1,4 1,5 2,4');
    expect(drawn(play(gameWith(), 'turnBack').piece)).toBe('0,4 1,3 1,4 2,4');
  });

  it('turns the I the moment it spawns', () => {
    expect(drawn(play(gameWith({ kind: 'I' }), 'turn').piece)).toBe('0,5 1,5 2,5 3,5');
  });

  it.each([
    ['..........', 3],
    ['.....O....', 2],
    ['....OO....', 4],
    ['....OOO...', 1],
    ['...OOOO...', 5],
  ])('over %s kicks a turning I to column %i', (stack, column) => {
    expect(play(gameWith({ stack, kind: 'I', at: { row: 16 } }), 'turn').piece).toMatchObject({ turns: 1, column });
  });

  it('changes nothing when there is no room between wall and stack', () => {
    const wedged = gameWith({ stack: '..OO...... '.repeat(4), kind: 'I', at: { turns: 1, column: -2, row: 16 } });
    expect([apply(wedged, 'turn'), apply(wedged, 'turnBack')]).toEqual([undefined, undefined]);
  });

  it('has no upward kick', () => expect(apply(landed(), 'turn')).toBeUndefined());
});

describe('locking', () => {
  it('comes after 500 ms at rest', () => {
    expect([499, 500].map((ms) => play(landed(), ms).pieces)).toEqual([0, 1]);
  });

  it('waits again after a move, but not after one that failed', () => {
    expect([499, 500].map((ms) => play(landed(), 400, 'left', ms).pieces)).toEqual([0, 1]);
    expect(play(landed(), 400, 'turn', 100).pieces).toBe(1);
  });

  it('waits again 15 times, and then runs out what is left', () => {
    const spent = play(landed(), ...times(7, 400, 'left', 400, 'right'), 400, 'left');
    expect([99, 100].map((ms) => play(spent, 400, 'right', ms).pieces)).toEqual([0, 1]);
  });

  describe('on a ledge, with no restarts left', () => {
    const onLedge = play(gameWith({ stack: '...O......' }), ...times(17, 'softDrop'));
    const spent = play(onLedge, 'left', ...times(7, 'left', 'right'), 'right');

    it('keeps what is left of the wait while the piece is in the air', () => {
      const back = play(spent, 300, 'right', 400, 'left');
      expect([199, 200].map((ms) => play(back, ms).pieces)).toEqual([0, 1]);
    });

    it('gives them all back on the next row', () => {
      const lower = play(spent, 'right', 'softDrop');
      expect(play(lower, 400, 'right', 499).pieces).toBe(0);
    });

    it('cannot be stalled by touching the ledge for no time at all', () => {
      expect(play(spent, 'right', ...times(501, 100, 'left', 'right')).pieces).toBeGreaterThan(0);
    });
  });
});

describe('clearing', () => {
  const patterns = Array.from({ length: 15 }, (_, index) => (index + 1).toString(2).padStart(4, '0'));

  it.each(patterns)('takes the full rows %s at once, and keeps the order of the rest', (pattern) => {
    const rows = [...pattern].map((full, row) => `.${'JLSZ'[row].repeat(8)}${full === '1' ? 'O' : '.'}`);
    const kept = rows.filter((row) => row.endsWith('.')).map((row) => `I${row.slice(1)}`);
    const cleared = 4 - kept.length;
    expect(play(gameWith({ ...uprightI, stack: rows.join(' ') }), 'hardDrop')).toMatchObject({
      board: boardOf(kept.join(' ')),
      lines: cleared,
      score: 32 + [100, 300, 500, 800][cleared - 1],
      fourLineClears: cleared === 4 ? 1 : 0,
    });
  });

  it('scores at the level before the clear, and then raises it', () => {
    const { game, events } = apply(gameWith({ ...uprightI, stack: '.OOOOOOOOO .OOOOOOOOO', lines: 19 }), 'hardDrop');
    expect(game.score).toBe(32 + 300 * 2);
    expect(events.map(({ type }) => type)).toEqual(['hardDropped', 'locked', 'cleared', 'levelUp']);
    expect(events.at(-1).level).toBe(3);
  });
});

describe('the end', () => {
  const tower = (height) => '....O..... '.repeat(height);

  it('comes when the new piece does not fit, and after it nothing moves', () => {
    const { game, events } = apply(gameWith({ ...uprightI, stack: tower(19) }), 'hardDrop');
    expect([game.over, events.at(-1).type]).toEqual([true, 'ended']);
    expect(apply(game, 'left')).toBeUndefined();
    expect(advance(game, 99_999)).toEqual({ game, events: [] });
  });

  it('does not come while it fits, nor when a clear makes room', () => {
    expect(play(gameWith({ ...uprightI, stack: tower(18) }), 'hardDrop').over).toBe(false);
    expect(play(gameWith({ ...uprightI, stack: `${tower(18)} .OOOOOOOOO` }), 'hardDrop').over).toBe(false);
  });
});
