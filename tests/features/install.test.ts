// @vitest-environment happy-dom
import { afterEach, describe, expect, test, vi } from 'vitest';
import { install } from '../../src/features/install/bb-install-help.ts';
import { announceWhenReady } from '../../src/features/install/keep-offline.ts';
import { mount, openApp } from '../support/app.ts';

function browserOffers(outcome) {
  const prompt = vi.fn(async () => (outcome === 'error' ? Promise.reject(new Error('No gesture')) : {}));
  dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt, userChoice: Promise.resolve({ outcome }) }));
  return prompt;
}

const dialogText = () => document.querySelector('bb-message')?.shadowRoot.textContent;

afterEach(() => vi.unstubAllGlobals());

test('"Instalar" is not offered for a game that would not open offline', () => {
  const { installer, offline } = openApp();
  offline.state.value = 'missing';
  browserOffers('accepted');
  expect(installer.isOffered).toBe(false);
  offline.state.value = 'ready';
  expect(installer.isOffered).toBe(true);
  dispatchEvent(new Event('appinstalled'));
  expect(installer.isOffered).toBe(false);
});

test('two taps ask once, and an accepted offer goes', async () => {
  const app = openApp();
  const prompt = browserOffers('accepted');
  install(app.installer);
  install(app.installer);
  await new Promise((done) => setTimeout(done));
  expect([prompt.mock.calls.length, app.installer.isOffered, dialogText()]).toEqual([1, false, undefined]);
});

test.each(['dismissed', 'error'])(
  "after a prompt (%s), it is still offered, by the browser's menu",
  async (outcome) => {
    const app = openApp();
    browserOffers(outcome);
    await app.installer.prompt();
    expect(app.installer.isOffered).toBe(true);
    install(app.installer);
    expect(dialogText()).toContain('No menu do navegador');
    browserOffers('accepted');
    expect(app.installer.route.value).toBe('prompt');
  },
);

test('iOS is told that the installed game must be opened once online', () => {
  vi.stubGlobal('navigator', { standalone: false, maxTouchPoints: 5, serviceWorker: {} });
  install(openApp().installer);
  expect(dialogText()).toContain('uma vez com internet');
});

test('the status follows the download and the update', async () => {
  const app = openApp();
  const status = mount('bb-offline-status');
  const words = () => status.updateComplete.then(() => status.shadowRoot.textContent);
  app.offline.state.value = 'missing';
  expect(await words()).toContain('ainda não abre sem internet');
  app.offline.state.value = 'ready';
  app.offline.applyUpdate.value = () => {};
  expect(await words()).toMatch(/já foi baixado.*versão nova/);
});

describe('"Pronto para jogar sem internet"', () => {
  const READY = ['Pronto para jogar sem internet.'];

  function startWith(state) {
    const app = openApp();
    app.offline.state.value = state;
    announceWhenReady(app);
    return { ...app, shown: () => Promise.resolve().then(() => app.notices.value) };
  }

  test('waits for the pause, leaves with it, and is said once', async () => {
    const { service, offline, shown } = startWith('missing');
    offline.state.value = 'ready';
    expect(await shown()).toEqual([]);
    service.pause();
    expect(await shown()).toEqual(READY);
    service.resume();
    expect(await shown()).toEqual([]);
    service.pause();
    expect(await shown()).toEqual([]);
  });

  test('waits for the result', async () => {
    const { service, offline, shown } = startWith('missing');
    offline.state.value = 'ready';
    for (let piece = 0; piece < 20; piece++) service.command('hardDrop');
    expect([service.phase, await shown()]).toEqual(['ended', READY]);
  });

  test('waits for a dialog to close', async () => {
    const { screens, offline, shown } = startWith('missing');
    offline.state.value = 'ready';
    screens.open({ name: 'dialog' });
    expect(await shown()).toEqual([]);
    screens.closeAll();
    expect(await shown()).toEqual(READY);
  });

  test.each([
    ['on a later visit', ['checking', 'ready']],
    ['once the cache has lost a file again', ['missing', 'ready', 'missing']],
  ])('is not said %s', async (_, [first, ...later]) => {
    const { service, offline, shown } = startWith(first);
    for (const state of later) offline.state.value = state;
    service.pause();
    expect(await shown()).toEqual([]);
  });
});
