import { expect, test, vi } from 'vitest';
import { openAndTap, openUntouched, useFakeAudio } from './listener.ts';

useFakeAudio();

test.each(['keydown', 'pointerup', 'touchend', 'click'])('opens a context on %s, and not before', (type) => {
  const { contexts, send, pass } = openUntouched();
  pass(2000);
  send('pointerdown');
  expect(contexts).toHaveLength(0);
  send(type);
  expect(contexts).toHaveLength(1);
});

test('waits for a key or a press that activates the page', () => {
  const { contexts, controls, send, userActivation } = openUntouched();
  userActivation.hasBeenActive = false;
  send('keydown');
  controls.tap('left');
  expect(contexts).toHaveLength(0);
  userActivation.hasBeenActive = true;
  controls.tap('left');
  expect(contexts).toHaveLength(1);
});

test('trusts events, and not presses, in a browser that cannot tell of activation', () => {
  const { contexts, controls, send } = openUntouched();
  navigator.userActivation = undefined;
  controls.tap('left');
  expect(contexts).toHaveLength(0);
  send('touchend');
  expect(contexts).toHaveLength(1);
});

test.each([
  [{ muted: true }, { muted: false }],
  [{ musicVolume: 0, effectsVolume: 0 }, { effectsVolume: 1 }],
])('opens no context with %o until %o', (settings, change) => {
  const { contexts, preferences } = openAndTap({ settings });
  expect(contexts).toHaveLength(0);
  preferences.change(change);
  expect(contexts).toHaveLength(1);
});

test('tries once for each gesture when the browser will not open a context', () => {
  const { send, pass, service } = openUntouched();
  const refuse = vi.fn(function refuse() {
    throw new DOMException('No device', 'NotSupportedError');
  });
  vi.stubGlobal('AudioContext', refuse);
  send('click');
  pass(3000);
  send('click');
  expect(refuse).toHaveBeenCalledTimes(2);
  expect(service.game.piece.row).toBe(5);
});

test.each([
  ['stalled', (context) => Object.assign(context, { stalled: true })],
  ['closed', (context) => context.become('closed')],
])('replaces a %s context on the next tap, and goes on with the tune', (_, spoil) => {
  const { context, contexts, melodies, send, pass } = openAndTap();
  pass(1000);
  spoil(context);
  pass(2000);
  send('pointerup');
  pass(10);
  expect(contexts.map(({ state }) => state)).toEqual(['closed', 'running']);
  // The tune's fourth note.
  expect(melodies()[1][0].hertz).toBe(740);
});

test('does not take a long pause for a stall', () => {
  const { contexts, service, send, pass } = openAndTap();
  service.pause();
  pass(5000);
  send('pointerup');
  service.resume();
  contexts[0].become('running');
  send('click');
  expect(contexts).toHaveLength(1);
});

test('suspends a context that the system starts during a pause', () => {
  const { context, service, pass } = openAndTap();
  service.pause();
  pass(200);
  context.become('running');
  pass(10);
  expect(context.state).toBe('suspended');
});

test('ends up playing when resumed before the context has finished suspending', () => {
  const { context, service, pass } = openAndTap();
  service.pause();
  while (context.requests.length === 0) pass(10);
  service.resume();
  pass(200);
  expect(context.state).toBe('running');
  expect(context.sources.size).toBe(3);
});
