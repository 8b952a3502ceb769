// Measures the build in dist/. Run by `npm run bench -- [figure...] [--against FOLDER]`.

import { existsSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { launchOptions } from '../chromium.js';
import { bytes } from './figures/bytes.js';
import { growth } from './figures/growth.js';
import { memory } from './figures/memory.js';
import { paused, play } from './figures/play.js';
import { review } from './figures/review.js';
import { screens } from './figures/screens.js';
import { link, start } from './figures/start.js';
import { phonesOf } from './phone.js';
import { table } from './report.js';
import { serveSite } from './site.js';

const FIGURES = { bytes, start, link, play, paused, memory, review, growth, screens };

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

const { values, positionals: asked } = parseArgs({ options: { against: { type: 'string' } }, allowPositionals: true });
const unknown = asked.find((name) => !Object.hasOwn(FIGURES, name));
if (unknown !== undefined)
  fail(`There is no figure named '${unknown}'. Choose from: ${Object.keys(FIGURES).join(', ')}.`);
if (values.against !== undefined && !existsSync(join(values.against, 'sw.js'))) {
  fail(`There is no build in '${values.against}'. Give --against the dist folder of another checkout.`);
}

const browser = await chromium.launch(launchOptions());
const site = await serveSite('dist');
const other = values.against ? await serveSite(values.against) : undefined;
const rows = [];
try {
  for (const [name, measure] of Object.entries(FIGURES)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    console.error(`Measuring ${name}…`);
    rows.push(...(await measure(phonesOf(browser, site.url), other && phonesOf(browser, other.url))));
  }
} finally {
  await browser.close();
  site.stop();
  other?.stop();
  console.log(`\nChromium ${browser.version()} on ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
  console.log(table(rows));
}
