// Makes sure that a smoke test, `browsers` or `orca`, has its programs, or fails saying what to install.
import { spawnSync } from 'node:child_process';
import { aptInstall, findOnPath, isDebianRoot } from '../programs.js';

/** Debian's packages, and the names of the program that each brings. */
const SCREEN = { xvfb: ['xvfb-run'], xauth: ['xauth'] };
const BROWSERS = { 'firefox-esr': ['firefox', 'firefox-esr'], 'webkit2gtk-driver': ['WebKitWebDriver'] };
const ORCA = {
  orca: ['orca'],
  'speech-dispatcher-espeak-ng': ['speech-dispatcher'],
  'at-spi2-core': ['/usr/libexec/at-spi-bus-launcher'],
  'dbus-daemon': ['dbus-run-session'],
  openbox: ['openbox'],
  xdotool: ['xdotool'],
};
const needs = { ...SCREEN, ...(process.argv[2] === 'orca' ? ORCA : BROWSERS) };

const missing = () => Object.entries(needs).flatMap(([name, programs]) => (findOnPath(programs) ? [] : name));

if (isDebianRoot && missing().length > 0) spawnSync(aptInstall(missing()), { shell: true, stdio: 'inherit' });

if (missing().length > 0) {
  console.error(
    `The smoke test runs on Linux, and needs more there. On Debian: sudo apt-get install ${missing().join(' ')}`,
  );
  process.exit(1);
}
