// Draws the PNG icons from icon.svg and, from the build, the install screenshots, the README's picture and the one
// that shared links show. Run by `npm run images`.

import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { preview } from 'vite';
import { importTypeScript } from './bench/games.js';
import { launchOptions } from './chromium.js';

/** `art` scales the drawing; a maskable icon's must stay within the middle circle of radius 40%. */
const ICONS = [
  { name: 'icon-192', size: 192, art: 1, square: false },
  { name: 'icon-512', size: 512, art: 1, square: false },
  { name: 'maskable-512', size: 512, art: 0.84, square: true },
  { name: 'apple-touch-icon', size: 180, art: 1, square: true },
];

const PHONE = { viewport: { width: 393, height: 727 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const DESKTOP = { viewport: { width: 1280, height: 720 } };

const STACK = ['J.........', 'JJJ....OO.', 'LLZZ..SOO.', 'ILTZZ.SSL.', 'ILTTJJJSL.', 'IOTSSZJLL.', 'IOSSZZTTT.'];
const GAME = {
  pace: 'original',
  time: 48_000,
  board: [...Array(20 - STACK.length).fill('..........'), ...STACK],
  piece: { kind: 'T', turns: 1, row: 5, column: 4 },
  dealer: { random: 7, next: 'I', bag: ['O', 'S'] },
  score: 1420,
  lines: 12,
  pieces: 43,
  fourLineClears: 1,
  deadline: 48_060,
  lockWait: 500,
  lockRestarts: 0,
  hardDropFrom: 0,
  over: false,
};
/** @param {number} pieces @param {number} score */
const evenScores = (pieces, score) =>
  Array.from({ length: pieces }, (_, at) => Math.round((score * (at + 1)) / pieces));
const RIVAL = { score: 2714, scores: evenScores(97, 2714) };
const SAVED_GAME = {
  id: 'staged',
  savedAt: 0,
  recordToBeat: RIVAL.score,
  game: GAME,
  scores: evenScores(GAME.pieces, GAME.score),
  rival: RIVAL,
};

const { modelledGame, PLAYERS } = await importTypeScript('./tests/support/players.ts');
const { linkCode, rowOf } = await importTypeScript('./tests/support/rounds.ts');
const { encode } = await importTypeScript('./src/replay/code.ts');
const modelled = modelledGame(PLAYERS.casual, 3);
const ROUND_LINK = linkCode(modelled.saved, {
  nickname: 'Capivara',
  others: [
    rowOf(2, 'Tucano', modelled.saved.game.score + 412, { attempt: 2 }),
    rowOf(3, 'Onça', modelled.saved.game.score - 236),
    rowOf(4, 'Sabiá', modelled.saved.game.score - 388),
  ],
});

/** @typedef {import('@playwright/test').Page} Page */

/** Each is the link to open the staged game with, and the steps from there to the picture. */
const SCENES = {
  play: {
    link: '',
    /** @param {Page} page */
    async reach(page) {
      await page.getByTestId('gap').waitFor({ state: 'attached' });
      await page.locator('bb-overlay').getByRole('button', { name: 'Continuar' }).click();
    },
  },
  round: {
    link: `#${ROUND_LINK}`,
    /** @param {Page} page */
    reach: (page) => page.getByTestId('table').waitFor(),
  },
  review: {
    link: `#${encode(modelled.replay)}`,
    /** @param {Page} page */
    async reach(page) {
      await page.getByTestId('lesson').dispatchEvent('click');
      await page.getByRole('button', { name: 'Tente você' }).waitFor();
    },
  },
};

const POSTER_STYLE = `
  body { display: flex; gap: 36px; align-items: center; justify-content: center; height: 100vh; margin: 0;
    background: #1b1d4d; color: #f4f2ff; font: 30px Roboto, system-ui }
  img { height: 560px; border: 7px solid #05060f; border-radius: 26px; outline: 2px solid #4a4d8f }
  div { margin-right: 70px; text-align: center }
  svg { height: 250px }
  #ground { display: none }
  h1 { margin: -14px 0 22px; padding-bottom: 18px; border-bottom: 4px dashed #7048e8; font-size: 84px; font-weight: 900;
    letter-spacing: -0.02em }
  i { color: #b49cff; font-style: normal }
  p { margin: 8px; color: #b9bae6 }
  b { color: #ffd85e }`;

const browser = await chromium.launch(launchOptions());
const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const drawing = readFileSync('public/icons/icon.svg', 'utf8');

/**
 * @param {import('@playwright/test').BrowserContextOptions} device
 * @param {keyof typeof SCENES} name
 * @param {{ theme?: string, path?: string }} options
 */
async function photograph(device, name, { theme = 'soft', path }) {
  const page = await browser.newPage(device);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.addInitScript(
    (stored) => {
      // With no worker, no notice about it comes into the picture.
      Reflect.deleteProperty(Navigator.prototype, 'serviceWorker');
      for (const [key, data] of Object.entries(stored)) {
        localStorage.setItem(`blocos-de-bolso:${key}`, JSON.stringify({ version: 1, data }));
      }
    },
    { game: SAVED_GAME, records: { original: RIVAL.score, calm: 0 }, settings: { gestureHintSeen: true, theme } },
  );
  await page.goto(`${server.resolvedUrls?.local[0]}${SCENES[name].link}`);
  await page.locator('bb-board').waitFor();
  await page.clock.runFor(20);
  await SCENES[name].reach(page);
  await page.waitForLoadState('networkidle');
  const picture = await page.screenshot({ animations: 'disabled', ...(path && { path }) });
  await page.close();
  return `<img src="data:image/png;base64,${picture.toString('base64')}">`;
}

/** @param {string} path @param {string} content */
async function poster(path, content) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
  await page.setContent(`<style>${POSTER_STYLE}</style>${content}`);
  await page.screenshot({ path });
}

for (const { name, size, art, square } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const style = `body{margin:0} svg{display:block} #art{scale:${art};transform-origin:center}`;
  await page.setContent(`<style>${style} ${square ? '#ground{rx:0}' : ''}</style>${drawing}`);
  // The drawing has few colours, and a palette halves what is precached.
  await sharp(await page.screenshot({ omitBackground: true }))
    .png({ palette: true, dither: 0 })
    .toFile(`public/icons/${name}.png`);
}

await photograph(DESKTOP, 'play', { path: 'public/screenshots/wide.png' });
const playing = await photograph(PHONE, 'play', { path: 'public/screenshots/narrow.png' });
for (const name of /** @type {const} */ (['round', 'review'])) {
  await photograph(PHONE, name, { path: `public/screenshots/${name}.png` });
}
const others = [await photograph(PHONE, 'round', { theme: 'candy' }), await photograph(PHONE, 'review', {})];
await poster('docs/phones.png', [await photograph(PHONE, 'play', { theme: 'voxel' }), ...others].join(''));
await poster(
  'public/social.png',
  `<div>${drawing}<h1>Blocos <i>de</i> Bolso</h1><p>encaixe, gire e limpe linhas</p><b>Funciona sem internet.</b></div>${playing}`,
);

await browser.close();
await server.close();
