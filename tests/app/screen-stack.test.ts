// @vitest-environment happy-dom

import { expect, it, vi } from 'vitest';
import { watch } from '../../src/service/emitter.ts';
import { openApp } from '../support/app.ts';
import { lose, useFakeWorld } from '../support/tab.ts';

useFakeWorld();

it('has the game at its bottom, and pauses it under any other screen', () => {
  const { screens, service } = openApp();
  const names = [];
  watch(
    () => screens.top.name,
    (name) => names.push(name),
  );
  screens.open({ name: 'settings' });
  screens.step('back');
  screens.step('back');
  lose(service);
  expect(names).toEqual(['play', 'pause', 'settings', 'pause', 'play', 'result']);
});

it('sets screens aside under one that shows the board, until that closes', () => {
  const { screens } = openApp();
  const [list, viewer, message] = [{ name: 'list' }, { name: 'viewer', showsBoard: true }, { name: 'message' }];
  for (const screen of [list, viewer, message]) screens.open(screen);
  expect([list, viewer, message].map((screen) => screens.isAside(screen))).toEqual([true, false, false]);
  screens.close(viewer);
  expect([screens.isAside(list), screens.top]).toEqual([false, message]);
});

it('holds one screen of a name, and tells each that it has closed', () => {
  const { screens } = openApp();
  const closed = vi.fn();
  for (const name of ['viewer', 'message', 'viewer']) screens.open({ name, closed });
  expect([screens.opened.map(({ name }) => name), closed.mock.calls.length]).toEqual([['message', 'viewer'], 1]);
  screens.closeAll();
  expect([screens.top.name, closed.mock.calls.length]).toEqual(['pause', 3]);
});
