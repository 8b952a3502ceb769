// Measures the build against its targets: every figure, or those named. Run by `npm run bench`.
import { availableParallelism, cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../chromium.js';
import { busy } from './figures/busy.js';
import { bytes } from './figures/bytes.js';
import { challenge } from './figures/challenge.js';
import { autosave, clear } from './figures/frames.js';
import { lesson } from './figures/lesson.js';
import { memory } from './figures/memory.js';
import { paused } from './figures/paused.js';
import { seek } from './figures/replay.js';
import { installed, start } from './figures/start.js';
import { phonesOf } from './phone.js';
import { table } from './report.js';
import { serveSite } from './site.js';

const FIGURES = { bytes, start, installed, busy, paused, memory, clear, seek, challenge, lesson, autosave };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(FIGURES, name));
if (unknown !== undefined) {
  console.error(`There is no figure named '${unknown}'. Choose from: ${Object.keys(FIGURES).join(', ')}.`);
  process.exit(1);
}

const browser = await chromium.launch(launchOptions());
const site = await serveSite();
const rows = [];
try {
  for (const [name, measure] of Object.entries(FIGURES)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    console.error(`Measuring ${name}…`);
    rows.push(...(await measure(phonesOf(browser, site.url))));
  }
} finally {
  await browser.close();
  site.stop();
  console.log(`\nChromium ${browser.version()} on ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
  console.log(table(rows));
}
