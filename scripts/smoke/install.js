// Makes sure that the smoke test has its browsers, or fails saying what to install.
import { spawnSync } from 'node:child_process';
import { aptInstall, findOnPath, isDebianRoot } from '../programs.js';

/** Debian's packages, and the names of the program that each brings. */
const NEEDS = {
  'firefox-esr': ['firefox', 'firefox-esr'],
  'webkit2gtk-driver': ['WebKitWebDriver'],
  xvfb: ['xvfb-run'],
  xauth: ['xauth'],
};

const missing = () => Object.entries(NEEDS).flatMap(([name, programs]) => (findOnPath(programs) ? [] : name));

if (isDebianRoot && missing().length > 0) spawnSync(aptInstall(missing()), { shell: true, stdio: 'inherit' });

if (missing().length > 0) {
  console.error(
    `The smoke test runs on Linux, and needs more there. On Debian: sudo apt-get install ${missing().join(' ')}`,
  );
  process.exit(1);
}
