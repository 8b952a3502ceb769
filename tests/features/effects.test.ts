// @vitest-environment happy-dom
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { EMPTY, fits, ghostOf } from '../../src/engine/board.ts';
import { cellsOf } from '../../src/engine/piece.ts';
import '../../src/features/announcer/bb-announcer.ts';
import '../../src/features/announcer/bb-board-description.ts';
import '../../src/features/effects/bb-afterglow.ts';
import '../../src/features/effects/bb-celebration.ts';
import '../../src/features/effects/bb-danger.ts';
import { overlap } from '../../src/features/effects/layout.ts';
import { mount, openApp } from '../support/app.ts';
import { gameWith, savedGameOf } from '../support/games.ts';
import { storageWith } from '../support/storage.ts';
import { useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();

const TOP_SPEED = { score: 5000 };
const tower = (rows) => 'J......... '.repeat(rows);
/** An upright I, whose hard drop clears `rows` rows from under the rest of the stack. */
const clearing = (rows, above = '') => ({ stack: above + 'JJJJJ.JJJJ '.repeat(rows), kind: 'I', at: { turns: 1 } });

function open(setup, { saved, target, settings = {} } = {}) {
  const app = openApp(
    storageWith({ game: savedGameOf(gameWith(setup), saved), settings: { speedHintSeen: true, ...settings } }),
  );
  const [celebration, ring, announcer] = ['bb-celebration', 'bb-danger', 'bb-announcer'].map((tag) => mount(tag));
  app.service.target.value = target;
  app.service.resume();
  const paragraphs = () => {
    celebration.performUpdate();
    return [...celebration.shadowRoot.querySelectorAll('p')];
  };
  const words = () =>
    paragraphs().map(({ textContent, style }) => ({
      text: textContent,
      delay: Number.parseFloat(style.getPropertyValue('--delay')),
      ...Object.fromEntries(['top', 'left', 'width', 'height'].map((side) => [side, Number.parseFloat(style[side])])),
    }));
  return {
    service: app.service,
    preferences: app.preferences,
    words,
    texts: () => words().map(({ text }) => text),
    state: () => ring.state,
    announced() {
      announcer.performUpdate();
      return announcer.shadowRoot.querySelector('[aria-live]').textContent;
    },
    drop() {
      app.service.command('hardDrop');
      wait(400);
    },
  };
}

describe('the light on the walls', () => {
  async function lit(rows, prepare = () => {}) {
    const { service } = open(clearing(rows));
    const glow = mount('bb-afterglow');
    await glow.updateComplete;
    prepare(glow);
    service.command('hardDrop');
    const shown = () => {
      glow.performUpdate();
      return [...glow.shadowRoot.querySelectorAll('div')];
    };
    return { service, shown };
  }

  it('is higher, longer and fuller for each line', async () => {
    const sizes = [];
    for (const rows of [1, 2, 3, 4]) {
      const [picture, ...others] = (await lit(rows)).shown();
      expect(others).toEqual([]);
      const [rise, ms] = ['--rise', '--ms'].map((name) => Number.parseFloat(picture.style.getPropertyValue(name)));
      sizes.push([rise, ms, picture.innerHTML.match(/M[\d.]+ |<i /g).length]);
    }
    for (const [smaller, size] of sizes.slice(1).entries()) {
      expect(size.map((each, part) => each > sizes[smaller][part])).toEqual([true, true, true]);
    }
  });

  it('is gone at once on a pause, and never comes under reduced motion', async () => {
    const { service, shown } = await lit(4);
    service.pause();
    expect(shown()).toEqual([]);
    expect((await lit(4, (glow) => glow.toggleAttribute('reduced-motion'))).shown()).toEqual([]);
  });
});

describe('words in the well', () => {
  it.each([
    [{ ...clearing(1), ...TOP_SPEED }, ['+100']],
    [{ ...clearing(2) }, ['+300', 'Velocidade 2']],
    [{ ...clearing(3), score: 1900 }, ['+500', 'Velocidade máxima']],
    [{ ...clearing(4), ...TOP_SPEED, lines: 18 }, ['+1.600', 'Quatro linhas!', 'Nível 3: linhas ×3']],
    [{ score: 190 }, ['Velocidade 2']],
  ])('for %j are %j, and leave by themselves', (setup, expected) => {
    const { drop, texts } = open(setup);
    drop();
    expect(texts()).toEqual(expected);
    wait(1500);
    expect(texts()).toEqual([]);
  });

  it('stand only on empty cells, clear of one another and of the ghost wherever the piece goes, over any stack', () => {
    const anyHeights = fc.array(fc.integer({ min: 0, max: 13 }), { minLength: 10, maxLength: 10 });
    fc.assert(
      fc.property(anyHeights, fc.integer({ min: 1, max: 4 }), (heights, rows) => {
        const rowAt = (level) =>
          heights.map((height, column) => (column !== 5 && height > level ? 'S' : EMPTY)).join('');
        const above = Array.from({ length: 13 }, (_, index) => `${rowAt(12 - index)} `).join('');
        const options = { saved: { recordToBeat: 50 }, settings: { theme: 'voxel' } };
        const { service, drop, words, texts } = open({ ...clearing(rows, above), lines: 9 }, options);
        drop();
        expect(texts()).toContain('Novo recorde!');
        const { board, piece } = service.game;
        const ghostCells = Array.from({ length: 48 }, (_, at) => ({ ...piece, turns: at % 4, column: (at >> 2) - 2 }))
          .filter((moved) => fits(board, moved))
          .flatMap((moved) => [...cellsOf(piece), ...cellsOf(ghostOf(board, moved))])
          .map(({ row, column }) => ({ top: row, left: column, width: 1, height: 1 }));
        for (const [index, box] of words().entries()) {
          const under = service.game.board.slice(Math.floor(box.top), Math.ceil(box.top + box.height - 1e-9));
          expect(under.map((blocks) => blocks.slice(box.left, box.left + box.width)).join('')).toMatch(/^\.+$/);
          expect([...words().slice(0, index), ...ghostCells].filter((other) => overlap(box, other))).toEqual([]);
        }
        service.pause();
      }),
      { numRuns: 40 },
    );
  });

  it('come one after another while the next piece waits, and the points once the stack is down', () => {
    const { drop, words } = open(clearing(4));
    drop();
    expect(words().map(({ text, delay }) => `${text} ${delay}`)).toEqual([
      '+800 300',
      'Quatro linhas! 70',
      'Velocidade 5 140',
    ]);
  });

  it.each([0, 2, 7])('say “Novo recorde!” beside a tower of 18 rows in column %i', (column) => {
    const { drop, texts } = open(
      { ...clearing(1, `${'J'.padStart(column + 1, EMPTY).padEnd(10, EMPTY)} `.repeat(18)), ...TOP_SPEED },
      { saved: { recordToBeat: 5010 } },
    );
    drop();
    expect(texts()).toEqual(['+100', 'Novo recorde!']);
  });

  it('keep a record that finds no room until there is some', () => {
    const stack = 'JJJJJ.JJJJ '.repeat(16);
    const { service, drop, texts } = open({ stack, kind: 'I', ...TOP_SPEED }, { saved: { recordToBeat: 5000 } });
    service.command('softDrop');
    service.command('turn');
    expect(texts()).toEqual([]);
    drop();
    expect(texts()).toContain('Novo recorde!');
  });

  it('give the points before “Ufa!”, however little room there is', () => {
    for (const above of [tower(14), 'JJJJJ.JJJ. '.repeat(14)]) {
      const { drop, words } = open({ ...clearing(1, above), ...TOP_SPEED });
      drop();
      const [points, ...others] = words();
      expect(points.text).toBe('+100');
      expect(others.filter(({ height }) => height > points.height)).toEqual([]);
    }
  });

  it('move out of the way when a lock brings the ghost up to them', () => {
    const { service, drop, words } = open({ ...clearing(4), ...TOP_SPEED });
    drop();
    const [before] = words();
    service.command('turn');
    service.command('hardDrop');
    const [after] = words();
    const under = service.game.board.slice(Math.floor(after.top), Math.ceil(after.top + after.height));
    expect([after.text, after.top < before.top || after.left !== before.left]).toEqual(['+800', true]);
    expect(under.map((blocks) => blocks.slice(after.left, after.left + after.width)).join('')).toMatch(/^\.+$/);
  });

  it('say once, at the first speed step, that “Soltar” earns points and points bring speed', () => {
    const { preferences, drop, texts } = open({ score: 190 }, { settings: { speedHintSeen: false } });
    drop();
    expect(texts()).toEqual(['Velocidade 2', '“Soltar” dá pontos,\ne pontos trazem velocidade.']);
    const again = open({ score: 390 }, { settings: preferences.value });
    again.drop();
    expect(again.texts()).toEqual(['Velocidade 3']);
  });

  it('do not say that at the calm pace, where lines bring the speed', () => {
    const { drop, texts } = open({ ...clearing(1), pace: 'calm', lines: 9 }, { settings: { speedHintSeen: false } });
    drop();
    expect(texts()).toEqual(['+100', 'Nível 2: linhas ×2', 'Velocidade 2']);
  });

  it('put the points by the rows, and not on top of a tower', () => {
    const { drop, words } = open({ ...clearing(4, tower(10)), ...TOP_SPEED });
    drop();
    const [{ top, height }] = words();
    // Just above where the next piece, an I, could stand.
    expect(top + height).toBeCloseTo(16);
  });

  it.each(['pause', 'restart'])('go at once, with their timers, on a %s', (action) => {
    const { service, drop, texts } = open(clearing(4));
    drop();
    service[action]();
    expect(texts()).toEqual([]);
    service.pause();
    expect(vi.getTimerCount()).toBe(0);
  });
});

it('passing a challenger is seen and announced, once', () => {
  const marks = [{ name: 'Capivara', score: 20 }];
  const { drop, texts, announced } = open(
    { score: 10 },
    { saved: { round: { seed: 1, pace: 'original' } }, target: { score: 20, marks } },
  );
  drop();
  expect([texts(), announced()]).toEqual([['Você passou!'], 'Você passou a melhor pontuação da rodada!']);
  wait(1500);
  drop();
  expect(texts()).toEqual([]);
});

it('passing a player below the leader is a smaller moment, with their name', () => {
  const marks = [
    { name: 'Ana', score: 900 },
    { name: 'Bia', score: 20 },
  ];
  const { drop, texts, announced } = open(
    { score: 10 },
    { saved: { round: { seed: 1, pace: 'original' } }, target: { score: 900, marks } },
  );
  drop();
  expect([texts(), announced()]).toEqual([['Você passou Bia'], 'Você passou Bia.']);
});

it('a speed step is announced, also when a soft drop brings it', () => {
  const { service, announced } = open({ score: 399 });
  service.command('softDrop');
  expect(announced()).toBe('Velocidade 3 de 11.');
});

describe('danger', () => {
  it('comes with a block in the top six rows', () => {
    const { drop, state, announced } = open({ stack: tower(11), kind: 'I', at: { turns: 1, column: -2 } });
    expect(state()).toBe('low');
    drop();
    expect([state(), announced()]).toEqual(['danger', 'Cuidado: a pilha está perto do topo.']);
  });

  it('is there in a saved game, and ends in relief', () => {
    const { drop, state, texts, announced } = open(clearing(1, tower(14)));
    expect(state()).toBe('high');
    drop();
    expect([state(), texts().at(-1), announced()]).toEqual([
      'relief',
      'Ufa!',
      '1 linha, mais 100 pontos. Fora de perigo.',
    ]);
  });

  it('ends without relief on a restart', () => {
    const { service, state, texts, announced } = open({ stack: tower(15) });
    service.restart();
    expect([state(), texts(), announced()]).toEqual(['low', [], '']);
  });
});

it.each([
  [
    { kind: 'I', at: { turns: 1, row: 3 } },
    'Peça atual: I, girada para a direita, na coluna 6, a 13 linhas de pousar. Próxima peça: I. A pilha está vazia.',
  ],
  [
    { kind: 'T', at: { row: 17 }, stack: 'JJ........ J.......LL .ZZZSS.L.L' },
    'Peça atual: T, sem giro, da coluna 4 à 6, já pousada. Próxima peça: I. A pilha tem 3 de 20 linhas e 3 buracos. ' +
      'Altura das colunas, da esquerda para a direita: 3, 3, 1, 1, 1, 1, 0, 1, 2, 2.',
  ],
])('the paused board is described in words (%#)', (setup, expected) => {
  expect(mount('bb-board-description', { game: gameWith(setup) }).shadowRoot.querySelector('p').textContent).toBe(
    expected,
  );
});

it('words that have gone leave no nodes behind', () => {
  const { drop, texts } = open(clearing(1));
  const nodes = () => document.querySelector('bb-celebration').shadowRoot.childNodes.length;
  expect(texts()).toEqual([]);
  const before = nodes();
  drop();
  expect(texts()).not.toEqual([]);
  wait(5000);
  expect([texts(), nodes()]).toEqual([[], before]);
});
