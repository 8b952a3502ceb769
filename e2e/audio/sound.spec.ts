import { listenTo } from '../support/audio-probe.ts';
import { expect, test } from '../support/test.ts';

// An audio clock is real and cannot be driven, so most of these run in real time and wait for what they expect.

/** Opens the game and starts its sound with a key that does nothing else. */
async function openWithMusic(game) {
  const ear = await listenTo(game.page);
  await game.open({ realTime: true, stored: { settings: { tune: 'baiao' } } });
  await game.press('KeyK');
  await ear.hearsMusic();
  return ear;
}

test('starts with the first tap, stops for a pause, and falls quiet after the game ends', async ({ game, page }) => {
  const ear = await listenTo(page);
  await game.open({ realTime: true });
  expect(await ear.status()).toMatchObject({ contexts: 0, timers: 0 });
  await game.fingers.tap(game.touchButton('left'));
  await ear.hearsMusic();

  await game.press('KeyP');
  await ear.hearsNothing();
  await game.press('KeyP');
  await ear.hearsMusic();

  while (!(await game.overlayButton('Jogar novamente').isVisible())) await game.press('Space');
  await ear.hearsNothing();
  const arpeggio = (await ear.melodies()).at(-1);
  expect(arpeggio.map(({ hertz }) => hertz)).toEqual([880, 659, 523, 440, 330, 262, 220]);
  expect(await page.evaluate(() => probe.contexts[0].currentTime)).toBeGreaterThan(arpeggio.at(-1).time);
});

test('mutes by button and by M, and remembers it', async ({ game, page }) => {
  const ear = await openWithMusic(game);
  const button = page.getByRole('button', { name: 'Silenciar' });
  await button.tap();
  await ear.hearsNothing();
  await game.press('KeyM');
  await ear.hearsMusic();
  await game.press('KeyM');
  await ear.hearsNothing();

  await game.reload();
  await game.press('KeyR', 'ArrowLeft');
  await expect(button).toHaveAttribute('aria-pressed', 'true');
  expect(await ear.status()).toMatchObject({ contexts: 0, timers: 0 });
  await button.tap();
  await ear.hearsMusic();
});

test('plays a tune as it is chosen in the settings, and then falls quiet', async ({ game, page }) => {
  const ear = await openWithMusic(game);
  await game.openMenu('Ajustes');
  await ear.hearsNothing();
  await page.getByRole('radio', { name: /Korobeiniki/ }).check();
  await expect.poll(async () => (await ear.melodies()).at(-1)[0].hertz).toBe(330);
  await ear.hearsNothing();
});

test('is silent through a hidden minute, then plays one tune with no burst', async ({ game, page }) => {
  await page.clock.install();
  const ear = await openWithMusic(game);
  await game.setHidden(true);
  await ear.hearsNothing();
  const before = await ear.melodies();
  await game.tick(60_000);
  await game.setHidden(false);
  await ear.hearsNothing();
  expect(await ear.melodies()).toEqual(before);

  await game.press('KeyP');
  await ear.hearsMusic();
  await expect.poll(async () => (await ear.melodies()).at(-1).length).toBeGreaterThan(1);
  const [, after, ...others] = await ear.melodies();
  const gaps = after.slice(1).map(({ time }, index) => time - after[index].time);
  expect(others).toEqual([]);
  // No note of the tune is shorter than a sixteenth, at 100 beats a minute.
  expect(Math.min(...gaps)).toBeGreaterThan(0.149);
});

test('comes back with the next tap when the first resume after an interruption fails', async ({ game, page }) => {
  const ear = await openWithMusic(game);
  await page.evaluate(async () => {
    const [context] = probe.contexts;
    context.resume = () => Promise.reject(new DOMException('In a call', 'InvalidStateError'));
    Object.defineProperty(context, 'state', { value: 'interrupted', configurable: true });
    await context.suspend();
  });
  await game.fingers.tap(game.touchButton('left'));
  await ear.until({ state: 'interrupted', timers: 0 });

  await page.evaluate(() => ['resume', 'state'].map((name) => delete probe.contexts[0][name]));
  expect(await ear.status()).toMatchObject({ state: 'suspended' });
  await game.fingers.tap(game.touchButton('right'));
  await ear.hearsMusic();
  expect(await ear.status()).toMatchObject({ contexts: 1 });
});

test('replaces a context that claims to run while its clock stands still', async ({ game, page }) => {
  await page.clock.install();
  const ear = await openWithMusic(game);
  await page.evaluate(() => {
    const [context] = probe.contexts;
    Object.defineProperty(context, 'currentTime', { value: context.currentTime });
  });
  await game.tick(2000);
  await game.fingers.tap(game.touchButton('left'));
  await ear.until({ contexts: 2 });
  await ear.hearsMusic();
  expect(await page.evaluate(() => probe.contexts[0].state)).toBe('closed');
});

test('has one context and no nodes left over after 2,000 effects and 20 restarts', async ({ game, page }) => {
  const ear = await openWithMusic(game);
  const { nodes } = await ear.status();
  await page.evaluate(async () => {
    const press = (code) => ['keydown', 'keyup'].map((type) => dispatchEvent(new KeyboardEvent(type, { code })));
    for (let round = 0; round < 100; round++) {
      for (let count = 0; count < 5; count++) ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'KeyQ'].forEach(press);
      press(round % 5 === 4 ? 'KeyR' : 'Space');
      await new Promise((resolve) => setTimeout(resolve, 15));
    }
  });
  await ear.until({ contexts: 1, nodes, timers: 1, loud: true });
  await game.press('KeyP');
  await ear.hearsNothing();
});

test('plays the same game with sound, muted, and without Web Audio', async ({ game, page }) => {
  async function play() {
    await game.press('ArrowLeft', 'ArrowUp', 'Space', 'ArrowRight');
    await game.tick(1500);
    await game.press('Space', 'KeyP');
    return (await game.stored('game')).game;
  }
  async function reopen(prepare) {
    await page.evaluate(() => localStorage.clear());
    await game.reload();
    await prepare();
  }

  await game.open();
  const withSound = await play();
  expect(withSound.pieces).toBe(2);
  await reopen(() => game.press('KeyM'));
  expect(await play()).toEqual(withSound);
  await reopen(() => page.evaluate(() => delete window.AudioContext));
  expect(await play()).toEqual(withSound);
});
