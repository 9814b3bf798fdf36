import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** It has no browser window to set up, which halves the work of opening a page. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** @param {string} command */
function onPath(command) {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));
}

/**
 * The browser named by SCURRY_CHROMIUM, else the headless shell, Playwright's own, one on the PATH, or one in a usual place.
 * @returns {string | undefined}
 */
export function findChromium() {
  const chosen = process.env.SCURRY_CHROMIUM;
  if (chosen && !existsSync(chosen)) throw new Error(`SCURRY_CHROMIUM is ${chosen}, but there is no such file.`);
  const places = [...onPath(HEADLESS_SHELL), chromium.executablePath(), ...COMMANDS.flatMap(onPath), ...USUAL_PLACES];
  return chosen || places.find((path) => existsSync(path));
}

/** How the tests and the benchmark launch it: with none of its own traffic, and drawing alike on every machine. */
export function launchOptions() {
  return { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] };
}
