import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { test as base } from './test.ts';
import { watch } from './watch.ts';

export const RATE = 44_100;
const FULL = { musicVolume: 100, effectsVolume: 100 };

/** Loads the synthesizer into a blank page, and gives a function that renders a take there and returns its samples. */
async function openStudio(page) {
  const entry = fileURLToPath(new URL('audio-studio.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib: { entry, name: 'studio', formats: ['iife'] } },
  });
  await page.addScriptTag({ content: output[0].code });

  return async (take) => {
    watch(page.context());
    const wakeUps = Array.from({ length: Math.ceil((take.stopAt ?? take.seconds) * 2) }, (_, index) => index / 2);
    const defaults = { rate: RATE, volumes: FULL, tempo: 1, from: 0, effects: [], wakeUps };
    const text = await page.evaluate((options) => studio.render(options), { ...defaults, ...take });
    return new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer);
  };
}

/** One studio serves all of a worker's tests, since renders share nothing. */
export const test = base.extend({
  render: [async ({ browser }, use) => use(await openStudio(await browser.newPage())), { scope: 'worker' }],
});
