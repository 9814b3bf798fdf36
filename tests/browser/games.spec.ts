import { build, preview } from 'vite';
import { test as base, expect } from './editor.ts';

const GAMES = { root: 'examples/games', logLevel: 'error' };

const test = base.extend({
  address: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      await build(GAMES);
      const server = await preview({ ...GAMES, preview: { port: 0, host: '127.0.0.1' } });
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: 'worker' },
  ],
});
test.beforeEach(({ page, address }) => page.goto(address));

async function start(page, title) {
  await page.getByRole('link', { name: title }).click();
  await expect(page.getByRole('status')).toHaveText(/^0 home.* 12 to go$/);
  return page.locator('canvas');
}

for (const title of ['Phaser', 'Matter.js']) {
  test(`${title}: the player leads mice to the hole`, async ({ page }) => {
    const canvas = await start(page, title);
    await canvas.hover({ position: { x: 880, y: 270 } });
    await expect(page.getByRole('status')).toHaveText(/^([3-9]|1\d) home/, { timeout: 80_000 });
  });
}

test('in Phaser a click calls another mouse', async ({ page }) => {
  await (await start(page, 'Phaser')).click({ position: { x: 100, y: 270 } });
  await expect(page.getByRole('status')).toContainText('13 to go');
});

test('in the raid a click sets a trap on the floor, and rats steal and are caught', async ({ page }) => {
  await page.getByRole('link', { name: 'The rat raid' }).click();
  const status = page.getByRole('status');
  await expect(status).toContainText('Traps to set: 5');
  for (const y of [10, 130]) await page.locator('canvas').click({ position: { x: 225, y } });
  await expect(status).toContainText('Traps to set: 4');
  await expect(status).toHaveText(/^[1-9]\d* stolen, [1-9]\d* caught/, { timeout: 80_000 });
});

test('the canvas page forbids eval', async ({ page, expectedFaults }) => {
  expectedFaults.push(/unsafe-eval|script-src/);
  await page.getByRole('link', { name: 'The rat raid' }).click();
  await expect(page.getByRole('status')).toContainText('stolen');
  // The test's own scripts are exempt from the policy, so the page loads one.
  await page.route('**/try.js', (route) => route.fulfill({ contentType: 'text/javascript', body: "new Function('')" }));
  const [fault] = await Promise.all([page.waitForEvent('pageerror'), page.addScriptTag({ url: 'try.js' })]);
  expect(fault.message).toContain('unsafe-eval');
});
