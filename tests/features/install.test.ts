// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from 'vitest';
import { install } from '../../src/features/install/bb-install-help.ts';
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
  offline.set({ state: 'missing' });
  browserOffers('accepted');
  expect(installer.value).toBe(false);
  offline.set({ state: 'ready' });
  expect(installer.value).toBe(true);
  dispatchEvent(new Event('appinstalled'));
  expect(installer.value).toBe(false);
});

test('two taps ask once, and an accepted offer goes', async () => {
  const app = openApp();
  const prompt = browserOffers('accepted');
  install(app.installer);
  install(app.installer);
  await new Promise((done) => setTimeout(done));
  expect([prompt.mock.calls.length, app.installer.value, dialogText()]).toEqual([1, false, undefined]);
});

test.each(['dismissed', 'error'])(
  "after a prompt (%s), it is still offered, by the browser's menu",
  async (outcome) => {
    const app = openApp();
    browserOffers(outcome);
    await app.installer.prompt();
    expect(app.installer.value).toBe(true);
    install(app.installer);
    expect(dialogText()).toContain('No menu do navegador');
    browserOffers('accepted');
    expect(app.installer.route).toBe('prompt');
  },
);

test('iOS is told that the installed game must be opened once online', () => {
  vi.stubGlobal('navigator', { standalone: false, maxTouchPoints: 5 });
  install(openApp().installer);
  expect(dialogText()).toContain('uma vez com internet');
});

test('the status follows the download and the update', async () => {
  const app = openApp();
  const status = mount('bb-offline-status');
  const words = () => status.updateComplete.then(() => status.shadowRoot.textContent);
  app.offline.set({ state: 'missing' });
  expect(await words()).toContain('ainda não abre sem internet');
  app.offline.set({ state: 'ready' });
  app.offline.set({ applyUpdate() {} });
  expect(await words()).toMatch(/já foi baixado.*versão nova/);
});
