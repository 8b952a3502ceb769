import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../chromium.js';
import { waitFor } from '../wait-for.js';
import { start } from './browser.js';

/** Orca has finished when it has said nothing for this long. */
const QUIET_MS = 1200;

/** Speech goes to no device, Chromium offers no translation, and Orca writes its log a line at a time. */
const CONFIGURATION = {
  '.config/speech-dispatcher/speechd.conf': 'AudioOutputMethod "libao"\n',
  'chromium/Default/Preferences': JSON.stringify({ translate: { enabled: false } }),
  '.libao': 'default_driver=null\n',
  '.local/share/orca/orca-customizations.py':
    'import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n',
};

/**
 * Starts Orca and Chromium. They need a screen and a session bus, which `xvfb-run dbus-run-session` gives.
 * @param {string} home an empty folder
 */
export async function launchOrca(home) {
  for (const [name, text] of Object.entries(CONFIGURATION)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  const log = join(home, 'orca.log');
  const env = { HOME: home, XDG_RUNTIME_DIR: home, GSETTINGS_BACKEND: 'memory', ACCESSIBILITY_ENABLED: '1' };
  const stops = [
    start('openbox', [], env),
    start('/usr/libexec/at-spi-bus-launcher', ['--launch-immediately'], env),
    // Asked to end in the middle of a sentence, it may hang.
    start('speech-dispatcher', ['--run-single', '--timeout', '0'], env, 'SIGKILL'),
  ];
  await waitFor('the speech server', () => existsSync(join(home, 'speech-dispatcher/speechd.sock')));
  stops.push(start('orca', ['--debug-file', log], env, 'SIGKILL'));
  const readLog = () => readFileSync(log, 'utf8');
  await waitFor('Orca to start', () => readLog().includes('Screen reader on'));

  const { executablePath, args } = launchOptions();
  const browser = await chromium.launchPersistentContext(join(home, 'chromium'), {
    executablePath,
    args: [...args, '--force-renderer-accessibility', '--app=data:,'],
    viewport: null,
    headless: false,
    env: { ...process.env, ...env },
  });

  let heardUpTo = 0;
  const speech = () =>
    Array.from(readLog().matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|$)/gm), ([, words]) => words);

  return {
    page: browser.pages()[0] ?? (await browser.newPage()),
    /**
     * Presses real keys, which reach Orca before the page.
     * @param {string[]} keys as X names them
     */
    press: (...keys) => void execFileSync('xdotool', ['key', '--delay', '150', ...keys]),

    /**
     * All that Orca has said since the last call, once that holds the expected words and it has gone quiet.
     * @param {RegExp} [expected]
     */
    async hear(expected = /^/) {
      const news = () => speech().slice(heardUpTo).join(' ').replace(/\s+/g, ' ');
      await waitFor(`Orca to say ${expected}`, () => assert.match(news(), expected) ?? true);
      for (let before = -1; before !== speech().length; await sleep(QUIET_MS)) before = speech().length;
      const said = news();
      heardUpTo = speech().length;
      return said;
    },

    transcript: () => speech().join('\n'),

    async close() {
      await browser.close();
      for (const stop of stops.reverse()) await stop();
    },
  };
}
