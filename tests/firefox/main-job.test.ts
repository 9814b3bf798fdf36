// Drives the built editor in a stock Firefox. Playwright drives only its own build of it.
import { readFileSync } from 'node:fs';
import { launch } from 'puppeteer-core';
import { preview } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { workshop } from '../export/tools.ts';
import { findFirefox } from './find-firefox.ts';

/** Other test files keep the cores busy meanwhile. */
const PATIENCE = { timeout: 120_000 };
const CUSTOM_FOLDER = 2;
const executablePath = findFirefox();
const downloads = workshop();

async function openEditor(onFault) {
  const server = await preview({ logLevel: 'error', preview: { port: 0, host: '127.0.0.1' } });
  onTestFinished(() => server.close());
  const browser = await launch({
    ...PATIENCE,
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1440, height: 900 },
    extraPrefsFirefox: {
      'browser.download.folderList': CUSTOM_FOLDER,
      'browser.download.dir': downloads.path(''),
      // The preview then opens paused, so only an edit changes its picture.
      'ui.prefersReducedMotion': 1,
    },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on('pageerror', (fault) => onFault(fault.message));
  page.on('console', (message) => message.type() === 'error' && onFault(message.text()));
  await page.goto(server.resolvedUrls.local[0]);
  return page;
}

async function centreOf(page, selector) {
  // Hovering waits until it is shown and has stopped moving.
  await page.locator(selector).hover();
  const { x, y, width, height } = await (await page.$(selector)).boundingBox();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

async function drag({ mouse }, start, end) {
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 6 });
  await mouse.up();
}

const socket = (node, side, name) =>
  `.react-flow__node[data-id="${node}"] .react-flow__handle.${side}[data-handleid="${name}"]`;

async function wire(page, [source, output], [target, input]) {
  const start = await centreOf(page, socket(source, 'source', output));
  await drag(page, start, await centreOf(page, socket(target, 'target', input)));
}

test.skipIf(!executablePath)(
  'in Firefox, the rodent is changed, given a new node and saved',
  { timeout: 600_000 },
  async () => {
    const faults = [];
    const page = await openEditor((fault) => faults.push(fault));
    const outcome = () => page.$eval('[data-testid="preview-status"]', (status) => status.textContent);
    const trail = () => page.$eval('[aria-label="Preview"] canvas', (canvas) => canvas.toDataURL());
    await expect.poll(outcome, PATIENCE).toMatch(/^Reached in [\d.]+ s, 0 contacts$/);

    const weight = await centreOf(page, '[aria-label="Avoid obstacles weight"]');
    const cleanTrail = await trail();
    await drag(page, weight, { x: weight.x - 150, y: weight.y });
    await expect.poll(outcome, PATIENCE).toMatch(/, [1-9]\d* contacts?$/);
    await expect.poll(trail, PATIENCE).not.toBe(cleanTrail);

    // Firefox does not drag and drop for a driven pointer, so the palette is clicked.
    await page.locator('[aria-label="Search the nodes"]').fill('Flee');
    await page.locator('nav button::-p-text(Flee)').click();
    await wire(page, ['cheese', 'target'], ['flee', 'target']);
    await wire(page, ['flee', 'force'], ['sum', 'forces:3']);
    await expect.poll(outcome, PATIENCE).toMatch(/^Not reached/);

    await page.locator('header button::-p-text(Save)').click();
    const saved = await vi.waitFor(() => JSON.parse(readFileSync(downloads.path('rodent.json'), 'utf8')), PATIENCE);
    const nodes = Object.fromEntries(saved.brains[0].nodes.map((node) => [node.id, node]));
    expect(nodes).toMatchObject({ flee: { type: 'flee' }, avoidWeight: { inputs: { weight: 0 } } });
    expect(nodes.sum.inputs.forces).toContainEqual({ from: 'flee.force' });
    expect(faults).toEqual([]);
  },
);
