import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { OfflineCopy } from '../../src/platform/offline-copy.ts';

const HOUR = 3_600_000;

/** The browser's side, as far as a page sees it. `host` is the version on offer, or how the download fails. */
class FakeWorkers extends EventTarget {
  host = 'v1';
  isWhole = true;
  attempts = [];
  controller = null;
  registration = undefined;

  async register() {
    this.attempts.push(Date.now());
    if (this.registration) return this.registration;
    if (this.host === 'silent') return new Promise(() => {});
    const registration = Object.assign(new EventTarget(), { update: async () => this.install(registration) });
    this.install(registration);
    this.registration = registration;
    return registration;
  }

  install(registration) {
    const version = this.host;
    if (version === 'offline') throw new TypeError('Failed to fetch');
    if ((registration.waiting ?? registration.active)?.version === version) return;
    const worker = Object.assign(new EventTarget(), {
      version,
      postMessage: ({ type }) => setTimeout(() => (type === 'CHECK' ? this.report(version) : this.activate())),
    });
    registration.installing = worker;
    registration.dispatchEvent(new Event('updatefound'));
    setTimeout(() => {
      registration.installing = null;
      if (version !== 'cut') registration.waiting = worker;
      else if (!registration.active) this.registration = undefined;
      worker.dispatchEvent(new Event('statechange'));
      if (registration.waiting && !registration.active) this.activate();
    }, 100);
  }

  activate() {
    this.controller = this.registration.waiting;
    Object.assign(this.registration, { active: this.controller, waiting: null });
    this.dispatchEvent(new Event('controllerchange'));
  }

  report(version) {
    const data = { type: 'REPORT', isWhole: this.isWhole, files: [`${version}.js`] };
    this.dispatchEvent(new MessageEvent('message', { data }));
  }
}

let workers: FakeWorkers;

function openTab() {
  const tab = { isBusy: false, isHidden: false, reloads: 0 };
  const copy = new OfflineCopy({
    workers,
    ownScript: 'v1.js',
    isBusy: () => tab.isBusy,
    isHidden: () => tab.isHidden,
    reload: () => tab.reloads++,
  });
  copy.refresh();
  return Object.assign(tab, { copy, status: () => [copy.state.value, copy.hasUpdate.value] });
}

const pass = (ms = 500) => vi.advanceTimersByTimeAsync(ms);

async function comeBack({ copy }, host) {
  workers.host = host;
  copy.refresh();
  await pass();
}

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  workers = new FakeWorkers();
});
afterEach(() => vi.useRealTimers());

describe('the first download', () => {
  test('is ready only once it has ended, is no update, and leaves no timer', async () => {
    const tab = openTab();
    await pass(50);
    expect(tab.status()).toEqual(['missing', false]);
    await pass();
    expect(tab.status()).toEqual(['ready', false]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test.each(['offline', 'cut', 'silent'])('is retried ever more slowly while the host is %s', async (host) => {
    workers.host = host;
    const tab = openTab();
    await pass(HOUR / 3);
    expect(tab.status()).toEqual(['missing', false]);
    const waits = workers.attempts.slice(1).map((time, index) => (time - workers.attempts[index]) / 1000);
    expect(waits).toEqual([2, 4, 8, 16, 32, 64, 128, 256, 300, 300]);
    workers.host = 'v1';
    await pass(300_000);
    expect(tab.status()).toEqual(['ready', false]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('rests while the page is hidden, and starts afresh on coming back', async () => {
    workers.host = 'offline';
    const tab = openTab();
    await pass(HOUR);
    tab.isHidden = true;
    await pass(300_000);
    expect(vi.getTimerCount()).toBe(0);
    tab.isHidden = false;
    await comeBack(tab, 'offline');
    workers.host = 'v1';
    await pass(2000);
    expect(tab.status()).toEqual(['ready', false]);
  });

  test('is an update if the host has moved on since the page loaded', async () => {
    workers.host = 'v2';
    const tab = openTab();
    await pass();
    expect(tab.status()).toEqual(['ready', true]);
  });

  test('is never tried without service workers', () => {
    workers = undefined;
    expect(openTab().status()).toEqual(['unsupported', false]);
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('once the game is on the device', () => {
  let tab: ReturnType<typeof openTab>;
  beforeEach(async () => {
    tab = openTab();
    await pass();
  });

  test('a later visit is ready with no signal, and never says otherwise', async () => {
    workers.host = 'offline';
    const later = openTab();
    expect(later.status()).toEqual(['checking', false]);
    await pass();
    expect(later.status()).toEqual(['ready', false]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('a cache that loses files is not called ready until it has them again', async () => {
    workers.isWhole = false;
    await comeBack(tab, 'offline');
    expect(tab.status()).toEqual(['missing', false]);
    workers.isWhole = true;
    await pass(5000);
    expect(tab.status()).toEqual(['ready', false]);
  });

  test.each(['offline', 'cut'])('an update that fails (%s) is offered after the next success', async (host) => {
    await pass(HOUR);
    await comeBack(tab, host);
    expect(tab.status()).toEqual(['ready', false]);
    expect(vi.getTimerCount()).toBe(0);
    await comeBack(tab, 'v2');
    expect(tab.status()).toEqual(['ready', true]);
  });

  test('accepting reloads that tab alone, and the other can follow', async () => {
    const other = openTab();
    await comeBack(tab, 'v2');
    tab.copy.acceptUpdate();
    await pass();
    expect([tab.reloads, other.reloads, ...other.status()]).toEqual([1, 0, 'ready', true]);
    other.copy.acceptUpdate();
    expect(other.reloads).toBe(1);
  });

  test('a player who accepts and plays on is not reloaded, then or by a later version', async () => {
    await comeBack(tab, 'v2');
    tab.copy.acceptUpdate();
    tab.isBusy = true;
    await pass();
    tab.isBusy = false;
    await comeBack(tab, 'v3');
    workers.activate();
    expect([tab.reloads, ...tab.status()]).toEqual([0, 'ready', true]);
  });
});
