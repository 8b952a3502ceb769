// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import '../../src/shell/bb-board.ts';
import '../../src/shell/bb-overlay.ts';
import '../../src/ui/bb-preview.ts';
import '../../src/shell/bb-sidebar.ts';
import '../../src/ui/bb-touchpad.ts';
import { mount, openApp, textOf } from '../support/app.ts';
import { gameWith, savedGameOf } from '../support/games.ts';
import { storageWith } from '../support/storage.ts';
import { lose, useFakeWorld } from '../support/tab.ts';

useFakeWorld();

/** One element with no app around it. `emitted` lists the events that leave it. */
function alone(tag, properties) {
  const emitted = [];
  const element = mount(tag, properties);
  for (const type of ['bb-tap', 'bb-press', 'bb-release']) {
    element.addEventListener(type, ({ detail }) => emitted.push([type, ...Object.values(detail)].join(' ')));
  }
  const find = (selector) => element.shadowRoot.querySelector(selector);
  return { element, emitted, find, rendered: () => element.updateComplete };
}

const savedWith = (state) => storageWith({ game: savedGameOf(gameWith(state)) });

describe('bb-sidebar', () => {
  it('follows the score', async () => {
    const { service } = openApp(savedWith({ score: 1234 }));
    const { find, rendered } = alone('bb-sidebar');
    expect(find('[data-testid=score]').textContent).toBe('1.234');
    service.resume();
    service.command('softDrop');
    await rendered();
    expect(find('[data-testid=score]').textContent).toBe('1.235');
  });

  it('shows the level beside the lines', () => {
    openApp(savedWith({ lines: 24 }));
    const { find } = alone('bb-sidebar');
    expect([textOf(find('.lines')), textOf(find('.level'))]).toEqual(['linhas 24', 'nível 3']);
  });

  it('does not render for a move, and only reports its buttons', () => {
    const { service } = openApp();
    const { element, find, emitted } = alone('bb-sidebar');
    service.command('left');
    expect(element.isUpdatePending).toBe(false);
    find('.primary').click();
    expect([emitted, service.phase]).toEqual([['bb-tap pause'], 'playing']);
  });
});

describe('bb-overlay', () => {
  it('is empty in play, and names the pause', async () => {
    const { service } = openApp();
    const { find, rendered } = alone('bb-overlay');
    expect(find('h2')).toBeNull();
    service.pause();
    await rendered();
    expect(find('h2').textContent).toBe('Pausa');
  });

  it('shows a plain result when it is given no other', () => {
    const { service } = openApp();
    lose(service);
    const { find, emitted } = alone('bb-overlay');
    expect(textOf(find('.story'))).toContain(`Fim de jogo Pontuação: ${service.game.score} · linhas: 0`);
    find('.primary').click();
    expect(emitted).toEqual(['bb-tap restart']);
  });
});

it('bb-board shows the speed, and reports its mute button', () => {
  openApp(savedWith({ score: 450 }));
  const { find, emitted } = alone('bb-board');
  expect(find('.speed').getAttribute('aria-label')).toBe('Velocidade 3 de 11');
  find('.mute').click();
  expect(emitted).toEqual(['bb-tap mute']);
});

it.each([
  [{ score: 450 }, 25],
  [{ score: 598 }, 99],
  [{ pace: 'calm', score: 450, lines: 18 }, 80],
  [{ score: 2050 }, 100],
])('bb-board shows the next speed step coming: at %j, %i%% of the way', (state, percent) => {
  openApp(savedWith(state));
  expect(alone('bb-board').find('[stroke-dasharray][pathLength]').getAttribute('stroke-dasharray')).toBe(
    `${percent} 100`,
  );
});

it('bb-preview names the piece that it is given', async () => {
  openApp();
  const { element, find, rendered } = alone('bb-preview', { kind: 'S' });
  expect(find('[role=img]').getAttribute('aria-label')).toBe('Peça S');
  element.kind = 'I';
  await rendered();
  expect(find('[role=img]').getAttribute('aria-label')).toBe('Peça I');
});

describe('bb-touchpad, with no services at all', () => {
  const pointer = (type, pointerId) => new PointerEvent(type, { pointerId, button: 0, bubbles: true, composed: true });

  it('reports each finger apart, and no click after a press', async () => {
    const { find, emitted, rendered } = alone('bb-touchpad');
    find('[data-action=left]').dispatchEvent(pointer('pointerdown', 1));
    find('[data-action=turn]').dispatchEvent(pointer('pointerdown', 2));
    window.dispatchEvent(pointer('pointerup', 2));
    find('[data-action=turn]').click();
    await rendered();
    expect(emitted).toEqual(['bb-press 1 left', 'bb-press 2 turn', 'bb-release 2']);
    expect(find('.pressed').dataset.action).toBe('left');
  });

  it('takes a click with no pointer as a tap', () => {
    const { find, emitted } = alone('bb-touchpad');
    find('[data-action=pause]').click();
    expect(emitted).toEqual(['bb-tap pause']);
  });
});
