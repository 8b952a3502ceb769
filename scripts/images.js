// Draws the PNG icons from icon.svg, and takes the install screenshots from the build. Run by `npm run images`.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from './chromium.js';

/** `art` scales the drawing; a maskable icon's must stay within the middle circle of radius 40%. */
const ICONS = [
  { name: 'icon-192', size: 192, art: 1, square: false },
  { name: 'icon-512', size: 512, art: 1, square: false },
  { name: 'maskable-512', size: 512, art: 0.84, square: true },
  { name: 'apple-touch-icon', size: 180, art: 1, square: true },
];

const SCREENS = {
  narrow: { viewport: { width: 393, height: 727 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
  wide: { viewport: { width: 1280, height: 720 } },
};

const STACK = ['J.........', 'JJJ....OO.', 'LLZZ..SOO.', 'ILTZZ.SSL.', 'ILTTJJJSL.', 'IOTSSZJLL.', 'IOSSZZTTT.'];
const GAME = {
  pace: 'original',
  time: 48_000,
  board: [...Array(20 - STACK.length).fill('..........'), ...STACK],
  piece: { kind: 'T', turns: 1, row: 5, column: 4 },
  dealer: { random: 7, next: 'I', bag: ['O', 'S'] },
  score: 2340,
  lines: 12,
  pieces: 43,
  fourLineClears: 1,
  deadline: 48_060,
  lockWait: 500,
  lockRestarts: 0,
  hardDropFrom: 0,
  over: false,
};
const STORED = {
  game: { id: 'staged', savedAt: 0, recordToBeat: 8120, game: GAME },
  records: { original: 8120, calm: 0 },
  settings: { gestureHintSeen: true },
};

const browser = await chromium.launch(launchOptions());
const drawing = readFileSync('public/icons/icon.svg', 'utf8');

for (const { name, size, art, square } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const style = `body{margin:0} svg{display:block} #art{scale:${art};transform-origin:center}`;
  await page.setContent(`<style>${style} ${square ? '#ground{rx:0}' : ''}</style>${drawing}`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}

const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
for (const [name, screen] of Object.entries(SCREENS)) {
  const page = await browser.newPage({ ...screen, serviceWorkers: 'block' });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.addInitScript((stored) => {
    for (const [key, data] of Object.entries(stored)) {
      localStorage.setItem(`blocos-de-bolso:${key}`, JSON.stringify({ version: 1, data }));
    }
  }, STORED);
  await page.goto(server.resolvedUrls?.local[0] ?? '');
  await page.getByRole('button', { name: 'Continuar' }).first().click();
  await page.screenshot({ path: `public/screenshots/${name}.png` });
}

await browser.close();
await server.close();
