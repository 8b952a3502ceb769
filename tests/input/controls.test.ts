// @vitest-environment happy-dom
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { listenToKeyboard } from '../../src/input/keyboard.ts';
import '../../src/ui/bb-touchpad.ts';
import { entriesOf } from '../../src/replay/log.ts';
import { mount, openApp } from '../support/app.ts';
import { openTab, useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();

const logged = ({ current: saved }) => entriesOf(saved.log).map(({ time, command }) => `${time} ${command}`);

function withKeyboard() {
  const tab = openApp();
  const target = new EventTarget();
  const dialog = { name: 'dialog', menu: document.body, modal: true };
  listenToKeyboard(target, tab);
  /** Says whether the game took the event. */
  const send = (type, code, rest = {}) =>
    !target.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), { code, key: '' }, rest));
  return { ...tab, target, send, dialog };
}

describe('auto-repeat', () => {
  it('moves at once, after 170 ms, and then every 50', () => {
    const { controls, service } = openTab();
    controls.press('a', 'left');
    wait(400);
    expect(logged(service).slice(0, 3)).toEqual(['0 left', '170 left', '220 left']);
  });

  it('follows the settings for moves, and keeps 120 and 40 ms for soft drops', () => {
    const { controls, service, preferences } = openTab();
    preferences.change({ repeatDelay: 130, repeatInterval: 20 });
    controls.press('a', 'right');
    controls.press('b', 'softDrop');
    wait(165);
    expect(logged(service)).toEqual([
      '0 right',
      '0 softDrop',
      '120 softDrop',
      '130 right',
      '150 right',
      '160 softDrop',
    ]);
  });

  it('lets the newer direction win, and the older take over when it is released', () => {
    const { controls, service } = openTab();
    controls.press('a', 'right');
    wait(100);
    controls.press('b', 'left');
    wait(100);
    controls.release('b');
    wait(225);
    expect(logged(service)).toEqual(['0 right', '100 left', '370 right', '420 right']);
  });

  it('carries a move over to the next piece, but not a soft drop, a turn or a hard drop', () => {
    const { controls, service, events } = openTab();
    for (const action of ['left', 'softDrop', 'turn', 'hardDrop']) controls.press(action, action);
    events.length = 0;
    wait(500);
    expect([...new Set(events), service.game.pieces]).toEqual(['moved', 1]);
  });
});

describe('a held direction', () => {
  const spawn = 3;

  it.each(['ArrowLeft', 'KeyA'])('slides the piece when play resumes, if %s went down in the pause', (code) => {
    const { service, send } = withKeyboard();
    service.pause();
    send('keydown', code);
    wait(1000);
    service.resume();
    expect(service.game.piece.column).toBe(spawn);
    wait(220);
    expect(service.game.piece.column).toBe(spawn - 2);
  });

  it.each([
    ['a pause', ['pause', 'pause']],
    ['a restart', ['restart']],
  ])('goes on sliding after %s', (_, actions) => {
    const { controls, service } = openTab();
    controls.press('finger', 'left');
    for (const action of actions) controls.tap(action);
    const { column } = service.game.piece;
    wait(170);
    expect(service.game.piece.column).toBe(column - 1);
  });

  it.each(['keyup', 'blur'])('is over after a %s in the pause', (type) => {
    const { service, send } = withKeyboard();
    service.pause();
    send('keydown', 'KeyA');
    send(type, 'KeyA');
    service.resume();
    wait(400);
    expect(service.game.piece.column).toBe(spawn);
  });
});

describe('the keyboard', () => {
  it.each([
    ...['ArrowLeft', 'KeyA'].map((code) => [code, 'left']),
    ...['ArrowRight', 'KeyD'].map((code) => [code, 'right']),
    ...['ArrowUp', 'KeyZ', 'KeyX', 'KeyW'].map((code) => [code, 'turn']),
    ...['ArrowDown', 'KeyS'].map((code) => [code, 'softDrop']),
    ...['KeyP', 'Escape'].map((code) => [code, 'pause']),
    ['KeyQ', 'turnBack'],
    ['Space', 'hardDrop'],
    ['KeyR', 'restart'],
    ['KeyM', 'mute'],
  ])('takes %s as %s, once however long it is held', (code, action) => {
    const { controls, send } = withKeyboard();
    const pressed = [];
    controls.subscribe((each) => pressed.push(each));
    expect([send('keydown', code), send('keydown', code), send('keyup', code)]).toEqual([true, true, true]);
    expect(pressed).toEqual([action]);
  });

  it('falls back on the character, in either case, where there is no code', () => {
    const { service, send } = withKeyboard();
    for (const key of ['a', 'D', ' ']) send('keydown', '', { key });
    expect(logged(service)).toEqual(['0 left', '0 right', '0 hardDrop']);
  });

  it.each(['ctrlKey', 'metaKey', 'altKey'])('leaves shortcuts with %s to the browser', (modifier) => {
    const { send, events } = withKeyboard();
    expect([send('keydown', 'KeyR', { [modifier]: true }), events]).toEqual([false, []]);
  });

  it.each([{ isComposing: true }, { keyCode: 229 }])('keeps a dialog open when Esc cancels an accent: %o', (state) => {
    const { send, dialog, screens } = withKeyboard();
    screens.open(dialog);
    send('keydown', 'Escape', state);
    expect(screens.top).toBe(dialog);
    send('keyup', 'Escape');
    send('keydown', 'Escape');
    expect(screens.opened).toEqual([]);
  });

  it('leaves Space to the menus while paused, and every key to a dialog', () => {
    const { service, send, dialog, screens } = withKeyboard();
    service.pause();
    document.body.appendChild(document.createElement('button')).focus();
    expect(send('keydown', 'Space')).toBe(false);
    screens.open(dialog);
    expect([send('keydown', 'KeyP'), service.phase]).toEqual([false, 'paused']);
  });
});

/** A finger's place is the index of a button, or one past the last for the gap between them. */
function withTouchpad() {
  const tab = withKeyboard();
  const pad = mount('bb-touchpad');
  pad.addEventListener('bb-press', ({ detail }) => tab.controls.press(`pointer ${detail.pointerId}`, detail.action));
  pad.addEventListener('bb-release', ({ detail }) => tab.controls.release(`pointer ${detail.pointerId}`));
  const places = [...pad.shadowRoot.querySelectorAll('button'), pad.shadowRoot.querySelector('.pad')];
  pad.shadowRoot.elementFromPoint = (x) => places[x];
  const touch = (type, pointerId, clientX = 0) =>
    places[clientX].dispatchEvent(new PointerEvent(type, { pointerId, clientX, bubbles: true, composed: true }));
  function pressed() {
    pad.performUpdate();
    return [...pad.shadowRoot.querySelectorAll('.pressed')];
  }
  return { ...tab, touch, pressed };
}

it('leaves nothing held after any order of presses, slides, releases, cancels and blurs', () => {
  const key = fc.constantFrom('ArrowLeft', 'KeyA', 'ArrowRight', 'ArrowDown', 'KeyS', 'KeyP', 'KeyR', 'Space');
  const anyHappening = fc.oneof(
    fc.tuple(fc.constantFrom('keydown', 'keydown', 'keyup'), key),
    fc.tuple(fc.constantFrom('down', 'down', 'slide', 'up', 'cancel'), fc.nat(2), fc.nat(6)),
    fc.tuple(fc.constantFrom('blur', 'meta', 'dialog')),
    fc.tuple(fc.constant('wait'), fc.nat(300)),
  );
  fc.assert(
    fc.property(fc.array(anyHappening, { maxLength: 40, size: 'max' }), (happenings) => {
      vi.clearAllTimers();
      const { service, send, touch, dialog, screens, pressed } = withTouchpad();
      // Releases that are still owed. A blur swallows them all, and Meta those of the keys.
      const [keys, fingers] = [new Set(), new Set()];
      const world = {
        keydown: (code) => keys.add(code) && send('keydown', code),
        keyup: (code) => keys.delete(code) && send('keyup', code),
        down: (finger, point) => fingers.add(finger) && touch('pointerdown', finger, point),
        slide: (finger, point) => touch('pointermove', finger, point),
        up: (finger) => fingers.delete(finger) && touch('pointerup', finger),
        cancel: (finger) => fingers.delete(finger) && touch('pointercancel', finger),
        blur: () => [keys.clear(), fingers.clear(), send('blur'), window.dispatchEvent(new Event('blur'))],
        meta: () => [keys.clear(), send('keydown', 'MetaLeft', { metaKey: true })],
        dialog: () => (screens.top === dialog ? screens.close(dialog) : screens.open(dialog)),
        wait,
      };
      for (const [name, ...rest] of happenings) world[name](...rest);
      for (const code of keys) world.keyup(code);
      for (const finger of fingers) world.up(finger);

      const command = vi.spyOn(service, 'command');
      wait(1000);
      expect([command.mock.calls, pressed()]).toEqual([[], []]);
      expect(vi.getTimerCount()).toBe(service.phase === 'playing' ? 1 : 0);
    }),
    { numRuns: 500 },
  );
});
