import { setMaxListeners } from 'node:events';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { OfflineStatus } from '../../src/platform/offline-status.ts';
import { ServiceWorkerClient } from '../../src/platform/service-worker-client.ts';

const HOUR = 3_600_000;

const HOME = 'https://example.org/blocos/';

/** The browser's side, under the real workbox-window. `host` is the version on offer, or how the download fails. */
class FakeWorkers extends EventTarget {
  host = 'v1';
  isComplete = true;
  attempts = [];
  controller = null;
  registration = undefined;

  async getRegistration() {
    return this.registration;
  }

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
      scriptURL: `${HOME}sw.js`,
      postMessage: ({ type }, [port]) =>
        setTimeout(() => (type === 'SKIP_WAITING' ? this.activate() : this.report(version, port))),
    });
    registration.installing = worker;
    setTimeout(() => registration.dispatchEvent(new Event('updatefound')));
    setTimeout(() => {
      registration.installing = null;
      worker.state = version === 'cut' ? 'redundant' : 'installed';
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

  report(version, port) {
    port.onmessage({ data: { isComplete: this.isComplete, urls: [`${HOME}${version}.js`] } });
  }
}

/** Both ends are one object, so that an answer arrives under the fake clock. */
class FakeChannel {
  port1 = {};
  port2 = this.port1;
}

let workers: FakeWorkers;

function openTab() {
  const tab = { isBusy: false, isHidden: false, reloads: 0 };
  const offline = new OfflineStatus();
  const client = new ServiceWorkerClient(offline, {
    ownScript: `${HOME}v1.js`,
    isBusy: () => tab.isBusy,
    isHidden: () => tab.isHidden,
    reload: () => tab.reloads++,
  });
  client.refresh();
  return Object.assign(tab, { client, offline, status: () => [offline.state.value, !!offline.applyUpdate.value] });
}

const pass = (ms = 500) => vi.advanceTimersByTimeAsync(ms);

async function comeBack({ client }, host) {
  workers.host = host;
  client.refresh();
  await pass();
}

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  workers = new FakeWorkers();
  // Each attempt to register leaves a listener of workbox-window's.
  setMaxListeners(100, workers);
  vi.stubGlobal('navigator', { serviceWorker: workers });
  vi.stubGlobal('fetch', async () => new Response());
  vi.stubGlobal('location', { href: HOME });
  vi.stubGlobal('self', globalThis);
  vi.stubGlobal('MessageChannel', FakeChannel);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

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

  test('is not left to the browser until the host answers, since that request could not be aborted', async () => {
    const { fetch } = globalThis;
    vi.stubGlobal('fetch', () => new Promise(() => {}));
    const tab = openTab();
    await pass(60_000);
    expect(workers.attempts).toEqual([]);
    vi.stubGlobal('fetch', fetch);
    await pass(60_000);
    expect(tab.status()).toEqual(['ready', false]);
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

  test("is not taken for done because another site's worker controls the page", () => {
    workers.controller = { scriptURL: 'https://example.org/sw.js' };
    expect(openTab().status()).toEqual(['missing', false]);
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
    workers.isComplete = false;
    await comeBack(tab, 'offline');
    expect(tab.status()).toEqual(['missing', false]);
    workers.isComplete = true;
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

  test('a worker that another site has unregistered is registered again', async () => {
    workers.registration = undefined;
    await comeBack(tab, 'v1');
    expect(workers.registration.active.version).toBe('v1');
  });

  test('accepting reloads that tab alone, and the other can follow', async () => {
    const other = openTab();
    await comeBack(tab, 'v2');
    tab.offline.applyUpdate.value();
    await pass();
    expect([tab.reloads, other.reloads, ...other.status()]).toEqual([1, 0, 'ready', true]);
    other.offline.applyUpdate.value();
    expect(other.reloads).toBe(1);
  });

  test('a player who accepts and plays on is not reloaded, then or by a later version', async () => {
    await comeBack(tab, 'v2');
    tab.offline.applyUpdate.value();
    tab.isBusy = true;
    await pass();
    tab.isBusy = false;
    await comeBack(tab, 'v3');
    workers.activate();
    expect([tab.reloads, ...tab.status()]).toEqual([0, 'ready', true]);
  });
});
