import { expect, it } from 'vitest';
import { DEFAULT_KEYS, defaultPad } from '../../src/model/bindings.ts';
import { storageWith } from '../support/storage.ts';
import { openTab, useFakeWorld } from '../support/tab.ts';

useFakeWorld();

const opened = (settings) => openTab(storageWith({ settings }));

it('writes only what changed, and keeps names, values and actions that it does not know', () => {
  const later = { weather: { rain: 3 }, theme: 'neon', keys: { hold: ['KeyC'] }, pads: { standard: { hold: ['b4'] } } };
  const { preferences, storage } = opened(later);
  preferences.change({ ghost: false });
  expect(openTab(storage).preferences.stored).toEqual({ ...later, ghost: false });

  const keys = { ...DEFAULT_KEYS, mute: ['KeyN'] };
  preferences.change({ keys, pads: { standard: defaultPad('standard') } });
  expect(openTab(storage).preferences.stored).toMatchObject({
    keys: { ...keys, hold: ['KeyC'] },
    pads: { standard: { hold: ['b4'], turn: ['b0'] } },
  });
});

it.each([
  ['a missing action', { left: ['KeyJ'] }, { left: ['KeyJ'] }],
  ['a list that is none', { left: ['KeyJ'], right: 'KeyL' }, { left: ['KeyJ'] }],
  ['a reserved key beside a good one', { left: ['Escape', 'KeyJ', 7] }, { left: ['KeyJ'] }],
  ['a key given twice', { left: ['KeyJ'], right: ['KeyJ', 'KeyL'] }, { left: ['KeyJ'], right: ['KeyL'] }],
  ['a default that another action has taken', { mute: ['KeyA'] }, { mute: ['KeyA'], left: ['ArrowLeft'] }],
  ['an action left with no key on purpose', { restart: [] }, { restart: [] }],
])('%s costs no other binding', (_, keys, kept) => {
  expect(opened({ keys }).preferences.value.keys).toEqual({ ...DEFAULT_KEYS, ...kept });
});

it('gives a pad control that does not exist its default, and keeps the other pads', () => {
  const pads = { standard: { left: ['hat-sideways'], turn: ['b5'] }, 'id broken': 3 };
  expect(opened({ pads }).preferences.value.pads).toEqual({ standard: { ...defaultPad('standard'), turn: ['b5'] } });
});

it('sets aside settings nested too deep to be written back', () => {
  const { store } = opened(`{"version":1,"data":{"odd":${'['.repeat(5000)}${']'.repeat(5000)}}}`);
  expect(store.unreadable).toMatchObject([{ fault: 'damaged', name: 'settings' }]);
});
