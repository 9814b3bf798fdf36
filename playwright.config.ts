import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/find-chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  use: { actionTimeout: 15_000, viewport: { width: 1440, height: 900 }, launchOptions: launchOptions() },
});
