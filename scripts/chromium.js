import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findOnPath } from './programs.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/**
 * The Chromium named in CHROMIUM_PATH, or one on PATH, or Playwright's own if it has been downloaded.
 * @returns {string | undefined}
 */
export function findChromium() {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH is ${named}, but there is no such file.`);
  return named || findOnPath(NAMES) || [chromium.executablePath()].find((path) => existsSync(path));
}

/**
 * Always the full browser: Playwright's headless shell calls any manifest installable.
 * @returns {{ executablePath: string, args: string[] }}
 */
export function launchOptions() {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error('No Chromium found. Run `node scripts/install-chromium.js`, or set CHROMIUM_PATH.');
  return { executablePath, args: ['--disable-background-networking'] };
}
