// Runs the comparisons of rival-sides.js in Node, and then in Chromium.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { launchOptions } from '../scripts/find-chromium.js';
import { scratchFile } from './support.js';

/** A page's clock is coarse unless the page is isolated. The address is answered here, and never fetched. */
const PAGE = 'http://localhost/';
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

const lib = { entry: 'bench/rival-sides.js', formats: ['es'] };
// With its constants made variables, the hand-written loop would be slowed unfairly.
const rolldownOptions = { output: { topLevelVar: false } };
const options = { lib, write: false, minify: false, rolldownOptions };
const [{ output }] = await build({ configFile: false, logLevel: 'error', build: options });
const path = scratchFile('rival-sides.mjs');
writeFileSync(path, output[0].code);
const { report } = await import(pathToFileURL(path));
console.log(`Node ${process.versions.node}\n${report()}`);

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
await page.route(PAGE, (route) => route.fulfill({ headers: ISOLATED, contentType: 'text/html', body: '' }));
await page.route(`${PAGE}sides.js`, (route) => route.fulfill({ contentType: 'text/javascript', body: output[0].code }));
await page.goto(PAGE);
const inPage = await page.evaluate(async (address) => (await import(address)).report(), `${PAGE}sides.js`);
console.log(`Chromium ${browser.version()}\n${inPage}`);
await browser.close();
