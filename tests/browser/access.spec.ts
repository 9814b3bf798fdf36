import { axeOn, centreOf, expect, openTab, rodentText, test } from './editor.ts';

for (const colorScheme of ['light', 'dark']) {
  test(`no screen has an accessibility violation in ${colorScheme}`, async ({ editor, page }) => {
    const expectNone = async () => {
      const { violations } = await axeOn(page).analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`))).toEqual(
        [],
      );
    };
    await page.emulateMedia({ colorScheme });
    await editor.header('wander').click();
    await editor.keys('m', 'n');
    await expectNone();

    for (const keys of ['Shift+A', 'Mod+k', '?', 'Mod+Shift+o']) {
      await editor.keys(keys);
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectNone();
      await editor.keys('Escape');
    }
    await editor.header('seek').click({ button: 'right' });
    await expectNone();
    await page.getByRole('menuitem', { name: /^Solo/ }).click();
    await expectNone();
    await editor.open('odd.json', rodentText.replace('"type": "wander"', '"type": "sniff"'));
    await expect(editor.button('1 problem')).toBeVisible();
    await editor.header('wander').click();
    await expectNone();
  });
}

test('with reduced motion nothing moves until it is asked to', async ({ editor, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await editor.openExample('Flock of 300');
  await expect(editor.status).toContainText('0.0 s, 300 agents');
  expect(
    await page
      .locator('.socket')
      .first()
      .evaluate((socket) => getComputedStyle(socket, '::after').transitionDuration),
  ).toBe('0s');
  await editor.button('Play').click();
  await expect(editor.status).not.toContainText('0.0 s');
});

/** For each pane: a point of its background, and how to read its view as a place and a size on the screen. */
async function panesOf(editor) {
  const FUR = [128, 118, 110];
  const mouse = async () => {
    const [x, y] = await editor.placeOf(FUR, [960, 540]);
    return editor.scenePoint(x, y);
  };
  return [
    { at: { x: 300, y: 640 }, mark: () => centreOf(editor.header('seek')) },
    { at: await editor.scenePoint(90, 200), mark: mouse },
  ];
}

async function expectMoved(mark, to) {
  await expect.poll(async () => Math.hypot((await mark()).x - to.x, (await mark()).y - to.y)).toBeLessThan(9);
}

const spread = (from, about, factor) => ({
  x: about.x + (from.x - about.x) * factor,
  y: about.y + (from.y - about.y) * factor,
});

test.describe(() => {
  test.use({ hasTouch: true });

  test('a trackpad pans and pinches the graph and the preview', async ({ editor, page }) => {
    for (const { at, mark } of await panesOf(editor)) {
      await expect.poll(async () => (await mark()).x).toBeGreaterThan(0);
      const start = await mark();
      await page.mouse.move(at.x, at.y);
      for (let step = 0; step < 4; step++) await page.mouse.wheel(-15, -5);
      const panned = { x: start.x + 60, y: start.y + 20 };
      await expectMoved(mark, panned);
      await page.keyboard.down('Control');
      for (let step = 0; step < 4; step++) await page.mouse.wheel(0, -10);
      await page.keyboard.up('Control');
      await expectMoved(mark, spread(panned, at, Math.exp(40 * 5 * 0.0018)));
    }
  });

  test('fingers pan and pinch the graph and the preview, and move a wire', async ({ context, address }) => {
    const editor = await openTab(context, address);
    const session = await context.newCDPSession(editor.page);
    const swipe = async (fingersAt) => {
      const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', fingersAt(0));
      for (let step = 1; step <= 10; step++) await touch('touchMove', fingersAt(step / 10));
      await touch('touchEnd', []);
    };
    const socket = await centreOf(editor.socket('output', 'target', 'force'));
    await swipe((share) => [{ x: socket.x + 300 * share, y: socket.y + 60 * share }]);
    await expect(editor.wires).toHaveCount(7);
    await editor.keys('Mod+z');

    for (const { at, mark } of await panesOf(editor)) {
      await expect.poll(async () => (await mark()).x).toBeGreaterThan(0);
      const start = await mark();
      await swipe((share) => [{ x: at.x + 80 * share, y: at.y }]);
      const panned = { x: start.x + 80, y: start.y };
      await expectMoved(mark, panned);
      await swipe((share) => [-1, 1].map((side, id) => ({ id, x: at.x, y: at.y + side * (40 + 20 * share) })));
      await expectMoved(mark, spread(panned, at, 1.5));
    }
  });
});
