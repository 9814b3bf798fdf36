import { axeOn, CLEAN_RUN, expect, test } from './editor.ts';

const drawerOf = ({ page }) => page.getByRole('region', { name: 'Drawer' });
const timeOf = ({ page }) => page.getByTestId('time');
const valueOn = (editor, id) => editor.node(id).locator('.port-value').first();
const wireInto = ({ page }, id) => page.locator(`.react-flow__edge[data-id="${id}"] .react-flow__edge-path`);
const overlayOf = (editor) =>
  editor.preview
    .locator('canvas')
    .last()
    .evaluate((canvas) => canvas.toDataURL());

async function clickScene(editor, x, y) {
  const point = await editor.scenePoint(x, y);
  await editor.page.mouse.click(point.x, point.y);
}

test('lower Avoid until there is a contact, click its mark, read each behaviour, and change the future', async ({
  editor,
  page,
}) => {
  await expect(page.locator('.port-value, .timeline, .drawer')).toHaveCount(0);
  await editor.button('Inspect').click();
  await expect(valueOn(editor, 'seek')).toHaveText('120');
  await expect(wireInto(editor, 'avoidWeight.force')).toHaveCSS('opacity', '0.25');
  await expect(wireInto(editor, 'seekWeight.force')).toHaveCSS('stroke-width', '5px');
  const marks = page.getByRole('button', { name: /^Contact of/ });
  await expect(marks).toHaveCount(0);

  await editor.type(editor.field('Avoid obstacles weight'), '0.5');
  await expect(editor.status).toHaveText('Reached in 9.0 s, 2 contacts');
  await marks.first().click();
  await expect(timeOf(editor)).toHaveText('2.65 s');
  const shares = drawerOf(editor).getByRole('region', { name: 'Shares' }).locator('.plot-value');
  await expect(shares).toHaveText(['Seek 6.37', 'Wander 36', 'Avoid obstacles 57.9']);
  await expect(valueOn(editor, 'avoid')).toHaveText('116');

  const plain = await overlayOf(editor);
  await editor.header('avoid').click();
  await expect(editor.inspector.getByRole('region', { name: 'Right now' })).toContainText(
    /Later weights\s*0.5.*Its share.*57.9.*V \* side/,
  );
  await expect.poll(() => overlayOf(editor)).not.toBe(plain);
  await valueOn(editor, 'avoid').click();
  await expect(drawerOf(editor).getByRole('region', { name: 'Avoid obstacles force, length' })).toContainText('116');
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    expect((await axeOn(page).analyze()).violations).toEqual([]);
  }

  await editor.keys(',', ',', ',', '.');
  await expect(timeOf(editor)).toHaveText('2.62 s');
  await editor.type(editor.field('Avoid obstacles weight'), '6');
  await expect(page.getByTestId('preview-key')).toContainText('Your edit applies from 2.62 s');
  await expect(editor.status).toHaveText(/1 contact$/);
  await editor.button('Redraw from the start').click();
  await expect(editor.status).toHaveText(CLEAN_RUN);
});

test('a click on a trail goes to that moment, a plot shares the cursor, and an arrow lights its node', async ({
  editor,
  page,
}) => {
  await editor.open(
    'line.json',
    JSON.stringify({
      format: 'scurry',
      version: 1,
      brains: [
        {
          id: 'b',
          nodes: [
            { id: 'push', type: 'wander', inputs: { jitter: 0 } },
            { id: 'out', type: 'output', inputs: { force: { from: 'push.force' } } },
          ],
        },
      ],
      scene: {
        groups: [
          { id: 'g', brain: 'b', maxSpeed: 100, maxForce: 100, agents: [{ position: [100, 270], velocity: [100, 0] }] },
        ],
      },
      preview: { seconds: 8 },
    }),
  );
  await expect(editor.status).toHaveText('0 contacts in 8.0 s');
  await clickScene(editor, 500, 270);
  await expect(timeOf(editor)).toHaveText(/^(3\.9|4\.0)\d s$/);
  await expect(valueOn(editor, 'push')).toHaveText('100');
  const agent = await editor.scenePoint(500, 270);
  await page.mouse.move(agent.x + 50, agent.y);
  await expect(editor.node('push').locator('.node')).toHaveAttribute('data-lit', 'true');
  await page.mouse.move(agent.x, agent.y + 80);
  await expect(editor.node('push').locator('.node')).toHaveAttribute('data-lit', 'false');
  const unlit = await overlayOf(editor);
  await editor.header('push').hover();
  await expect.poll(() => overlayOf(editor)).not.toBe(unlit);

  const plot = await page.locator('.u-over').first().boundingBox();
  await page.mouse.click(plot.x + plot.width / 4, plot.y + 9);
  await expect(timeOf(editor)).toHaveText(/^(1\.9|2\.0)\d s$/);
  await expect(page.getByRole('slider', { name: 'Time' })).toHaveValue(/^1[12]\d$/);
});

test('a played run goes back and comes again to the same numbers', async ({ editor, page, address }) => {
  await page.goto(`${address}#example=keys`);
  await expect(editor.node('keys')).toBeVisible();
  await editor.keys('i');
  await editor.button('Play').click();
  await page.keyboard.down('d');
  const speed = drawerOf(editor)
    .getByRole('region', { name: /^Speed/ })
    .locator('.plot-value');
  await expect(speed).toHaveText(/\d{3}/);
  await page.keyboard.up('d');
  await editor.button('Pause').click();
  await editor.button('Step back').click();
  const csv = async () => (await editor.downloadFrom(() => editor.menu('Run', 'Download trajectories as CSV'))).text;
  const first = await csv();
  expect(first.split('\n').length).toBeGreaterThan(10);
  const slider = page.getByRole('slider', { name: 'Time' });
  const step = await slider.inputValue();
  await slider.fill('0');
  await expect(speed).toHaveText('0');
  await slider.fill(step);
  await expect(speed).not.toHaveText('0');
  expect(await csv()).toBe(first);
});

test('colours, seeds, a pinned run, hints and saved pictures', async ({ editor, page }) => {
  await editor.keys('i');
  const key = page.getByTestId('preview-key');
  const changes = async (action) => {
    const before = await editor.trailPicture();
    await action();
    await expect.poll(() => editor.trailPicture()).not.toBe(before);
  };
  await changes(() => page.getByLabel('Colour by').selectOption('behaviour'));
  await expect(key).toHaveText(/Seek.*Wander.*Avoid obstacles/);
  await changes(() => page.getByLabel('Colour by').selectOption('speed'));
  await changes(() => editor.button('Seeds').click());
  await expect(key).toContainText('50 seeds: 50 reached, 0 with a contact');
  await editor.button('Pin').click();
  await page.getByRole('tab', { name: 'Hints' }).click();
  await expect(drawerOf(editor)).toContainText('No hints');

  await editor.type(editor.field('Mass'), '20');
  await expect(key).toContainText(`Pinned: ${CLEAN_RUN}`);
  await editor.type(editor.field('Avoid obstacles distance'), '5');
  await drawerOf(editor)
    .getByRole('button', { name: /It sees 5 px ahead/ })
    .click();
  await expect(editor.inspector.getByRole('heading', { name: 'Avoid obstacles' })).toBeVisible();
  await expect(editor.node('avoid').locator('.hint-badge')).toBeVisible();

  const svg = await editor.downloadFrom(() => editor.menu('Run', 'Save the preview as SVG'));
  const layers = await page.evaluate(
    (text) => Array.from(new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('g'), ({ id }) => id),
    svg.text,
  );
  expect([svg.name, layers]).toEqual([
    'rodent.svg',
    expect.arrayContaining(['comparisons', 'trails', 'agents', 'forces']),
  ]);
  const png = await editor.downloadFrom(() => editor.menu('Run', 'Save the preview as PNG'));
  expect([png.name, png.text.slice(1, 4)]).toEqual(['rodent.png', 'PNG']);
});
