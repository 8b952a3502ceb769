// Makes sure that the browser tests have a Chromium, or fails saying why. They are never skipped.
import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.js';
import { aptInstall, isDebianRoot } from './programs.js';

const installers = [...(isDebianRoot ? [aptInstall(['chromium'])] : []), 'npx playwright install --no-shell chromium'];

for (const command of installers) {
  if (findChromium()) break;
  console.log(`No Chromium found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

if (!findChromium()) {
  console.error('Could not install Chromium. Install it yourself, and put it on PATH or name it in CHROMIUM_PATH.');
  process.exit(1);
}
