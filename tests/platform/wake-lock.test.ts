import { signal } from '@preact/signals-core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepScreenAwake } from '../../src/platform/wake-lock.ts';

const settle = () => new Promise((done) => setTimeout(done));
let safari: { hasGesture: boolean; requests: number; locks: number };
let page: EventTarget;
let isRunning: { value: boolean };

async function setRunning(running) {
  isRunning.value = running;
  await settle();
}

async function gesture(type) {
  safari.hasGesture = true;
  page.dispatchEvent(new Event(type));
  await settle();
}

beforeEach(() => {
  safari = { hasGesture: false, requests: 0, locks: 0 };
  page = new EventTarget();
  const running = signal(false);
  isRunning = running;
  async function request() {
    safari.requests++;
    if (!safari.hasGesture) throw new DOMException('', 'NotAllowedError');
    safari.locks++;
    return { release: () => safari.locks-- };
  }
  vi.stubGlobal('navigator', { wakeLock: { request } });
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  keepScreenAwake({
    get running() {
      return running.value;
    },
    awaitsFirstMove: false,
  });
});
afterEach(() => vi.unstubAllGlobals());

test.each(['pointerup', 'keydown'])('a refused lock is asked for again on the next %s, once', async (type) => {
  await setRunning(true);
  expect(safari).toMatchObject({ requests: 1, locks: 0 });
  await gesture(type);
  await gesture(type);
  expect(safari).toMatchObject({ requests: 2, locks: 1 });
  await setRunning(false);
  expect(safari.locks).toBe(0);
});

test('a tap on the pause asks for no lock', async () => {
  await setRunning(true);
  await setRunning(false);
  await gesture('pointerup');
  expect(safari).toMatchObject({ requests: 1, locks: 0 });
});
