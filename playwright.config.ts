import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

const phone = (width, height, deviceScaleFactor) => ({
  viewport: { width, height },
  deviceScaleFactor,
  isMobile: true,
  hasTouch: true,
});

/** Tests tagged @layouts run on every screen; the rest on the small Android alone. */
export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), locale: 'en-US', timezoneId: 'America/Sao_Paulo' },
  projects: [
    { name: 'android', use: phone(360, 640, 2) },
    { name: 'iphone', use: phone(390, 844, 3), grep: /@layouts/ },
    { name: 'sideways', use: phone(844, 390, 2.625), grep: /@layouts/ },
    { name: 'desktop', use: { viewport: { width: 1280, height: 720 }, hasTouch: true }, grep: /@layouts/ },
  ],
});
