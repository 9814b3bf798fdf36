// How the window is shared out, and that nothing in it is printed over anything else.
import { readdirSync, readFileSync } from 'node:fs';
import { axeOn, CLEAN_RUN, centreOf, expect, test } from './editor.ts';

const EXAMPLES = readdirSync('examples').filter((name) => name.endsWith('.json'));

async function toggleSideBySide({ page }) {
  await page.getByRole('menuitem', { name: 'View' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'Side by side' }).click();
}

/** Runs in the page. What is wrong with how the brain on the canvas is shown. */
function faultsOfCanvas() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const boxOf = (element) => element.getBoundingClientRect();
  const holds = (box, { x, y }) => x > box.left && x < box.right && y > box.top && y < box.bottom;
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const canvas = boxOf(document.querySelector('.react-flow'));
  const cards = all('.react-flow__node-node, .react-flow__node-note').map((card) => [card.dataset.id, boxOf(card)]);
  const zoom = new DOMMatrix(getComputedStyle(document.querySelector('.react-flow__viewport')).transform).a;
  const textSize = zoom * Number.parseFloat(getComputedStyle(document.querySelector('.node')).fontSize);
  const faults = new Set(textSize < 12 ? [`text of ${textSize} px`] : []);
  for (const [index, [id, box]] of cards.entries()) {
    if (!holds(canvas, box) || !holds(canvas, { x: box.right, y: box.bottom })) faults.add(`${id} is out of view`);
    for (const [other, otherBox] of cards.slice(0, index))
      if (overlap(box, otherBox)) faults.add(`${id} covers ${other}`);
  }
  for (const wire of all('.react-flow__edge')) {
    const path = wire.querySelector('.react-flow__edge-path');
    for (let along = 0; along < path.getTotalLength(); along += 4) {
      const point = path.getPointAtLength(along).matrixTransform(path.getScreenCTM());
      for (const [id, box] of cards) if (holds(box, point)) faults.add(`${wire.dataset.id} runs behind ${id}`);
    }
  }
  for (const title of all('.frame-title')) {
    const words = new Range();
    words.selectNodeContents(title);
    if (all('.port-value').some((value) => overlap(boxOf(value), boxOf(words))))
      faults.add(`a live value covers ${title.textContent}`);
  }
  return [...faults];
}

test('the first screen gives the scene a fifth of the window, and shows no inspector', async ({ editor, page }) => {
  const [corner, opposite] = [await editor.scenePoint(0, 0), await editor.scenePoint(960, 540)];
  expect(((opposite.x - corner.x) * (opposite.y - corner.y)) / (1440 * 900)).toBeGreaterThan(0.2);
  expect((await editor.placeOf([128, 118, 110], [960, 540]))[1]).toBeCloseTo(270, -1);
  await expect(editor.inspector).toHaveCount(0);
  for (const name of ['Target', 'Seek', 'Weight', 'Sum'])
    await expect(editor.button(name)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('spinbutton', { name: 'Max speed' })).toHaveCount(1);
});

test('every brain of the gallery opens whole at 12 px, with no wire behind a node', async ({ editor, page }) => {
  test.slow();
  for (const name of EXAMPLES) {
    const text = readFileSync(`examples/${name}`, 'utf8');
    const project = JSON.parse(text);
    await page.goto(`${page.url().split('#')[0]}#example=${name.replace('.json', '')}`);
    await expect(page).toHaveTitle(`${project.name} – Scurry`);
    for (const { id, nodes } of project.brains) {
      if (project.brains.length > 1) {
        await editor.keys('Mod+k', `:Brain: ${id}`);
        await editor.options.getByText(`Brain: ${id}`, { exact: true }).click();
      }
      await expect(editor.nodes).toHaveCount(nodes.length);
      await expect(editor.wires).toHaveCount(JSON.stringify(nodes).match(/"from":"[^"]*\./g).length);
      await expect.poll(() => page.evaluate(faultsOfCanvas), { message: `${name}, ${id}` }).toEqual([]);
    }
  }
});

test('live values cover no title, in a frame made round a selection or in an example', async ({ editor, page }) => {
  await editor.header('output').click();
  await editor.keys('c', ':A title as long as the frame', 'Enter', 'i');
  await expect(page.locator('.port-value')).toHaveCount(9);
  const faults = await page.evaluate(faultsOfCanvas);
  expect(faults.filter((fault) => fault.includes('live value'))).toEqual([]);
});

test('a wide brain can still be read beside the drawer, and is whole again without it', async ({ editor, page }) => {
  await editor.openExample('The rat raid');
  await expect(editor.node('toFood')).toBeInViewport();
  await editor.button('Inspect').click();
  await expect.poll(() => page.evaluate(faultsOfCanvas)).toContain('toFood is out of view');
  const faults = await page.evaluate(faultsOfCanvas);
  expect(faults.filter((fault) => /^(text|output)/.test(fault))).toEqual([]);
  await editor.button('Inspect').click();
  await expect.poll(() => page.evaluate(faultsOfCanvas)).toEqual([]);
});

test('the inspector comes for a selection or the scene, and not for a dragged weight', async ({ editor }) => {
  const weight = await centreOf(editor.field('Seek weight'));
  await editor.drag(weight, { x: weight.x + 30, y: weight.y });
  await expect(editor.button('Undo')).toBeEnabled();
  await expect(editor.inspector).toHaveCount(0);

  await editor.keys('Shift+A', ':flee', 'Enter');
  await expect(editor.inspector.getByRole('heading', { name: 'Flee' })).toBeVisible();
  await editor.keys('Mod+z');
  await expect(editor.inspector).toHaveCount(0);

  await editor.button('Maximise the preview').click();
  await editor.showSettings();
  await expect(editor.button('Show all panes')).toHaveCount(0);
  await expect(editor.field('Max speed', editor.inspector)).toHaveCount(0);
  expect((await axeOn(editor.page).analyze()).violations.map(({ id }) => id)).toEqual([]);
  await editor.keys('Escape');
  await expect(editor.inspector).toHaveCount(0);
});

test('side by side keeps the run going, and is remembered', async ({ editor, page }) => {
  const isBeside = async () => (await editor.graph.boundingBox()).y === (await editor.preview.boundingBox()).y;
  await editor.preview.getByRole('radio', { name: 'Live' }).click();
  await editor.button('Play').click();
  await expect(editor.status).not.toContainText(/^0\./);
  await expect(editor.status).toContainText('1 agent');
  await editor.button('Pause').click();
  await toggleSideBySide(editor);
  await expect.poll(isBeside).toBe(true);
  await expect(editor.status).toHaveText(/^[1-9].* s, 1 agent/);
  await page.reload();
  await expect.poll(isBeside).toBe(true);
  await toggleSideBySide(editor);
  await expect.poll(isBeside).toBe(false);
});

test("the splitter stays where it is put, through the level's tools and another project", async ({ editor, page }) => {
  const height = async () => Math.round((await editor.preview.boundingBox()).height);
  const splitter = await centreOf(page.getByRole('separator', { name: 'Size of the preview' }));
  await editor.drag(splitter, { x: splitter.x, y: splitter.y + 100 });
  const chosen = await height();
  await editor.button('Edit level').click();
  await expect.poll(height).toBeGreaterThan(chosen);
  await editor.button('Done').click();
  await editor.openExample('Fish school');
  await expect.poll(height).toBe(chosen);
});

test('a dragged node pans the view only once it has left the pane', async ({ editor, page }) => {
  const [start, sum] = [await centreOf(editor.header('output')), await centreOf(editor.header('sum'))];
  await editor.dragWithoutRelease(start, { x: start.x + 100, y: start.y - 10 });
  expect(await centreOf(editor.header('sum'))).toEqual(sum);
  await page.mouse.move(start.x + 100, start.y - 150, { steps: 4 });
  await expect.poll(async () => (await centreOf(editor.header('sum'))).y).toBeGreaterThan(sum.y + 20);
});

test('the arrow that is pulled from a state ends at the pointer', async ({ editor, page }) => {
  await editor.openExample('Guards and a thief');
  await editor.button('Open States').click();
  await expect(page.getByRole('region', { name: 'Drawer' })).toBeVisible();
  await page.locator('.state-box').first().hover();
  await page.mouse.down();
  await page.mouse.move(900, 800, { steps: 3 });
  const end = await page.locator('.pulled-arrow path').evaluate((path) => {
    const { x, y } = path.getPointAtLength(path.getTotalLength()).matrixTransform(path.getScreenCTM());
    return [x, y].map(Math.round);
  });
  expect(end).toEqual([900, 800]);
});

test('the Mover says how often its max force is reached', async ({ editor }) => {
  const remark = editor.node('output').locator('.field-hint');
  await editor.type(editor.field('Max force'), '100000');
  await expect(remark).toHaveText('Not reached');
  await editor.type(editor.field('Max force'), '100');
  await expect(remark).toHaveText(/^Reached \d\d% of the time$/);
  await editor.type(editor.field('Max force'), '0.001');
  await expect(remark).toHaveText('Reached all the time');
});

test.describe('in a window 960 px wide', () => {
  test.use({ viewport: { width: 960, height: 700 } });

  test('the name, its standing and Save are whole', async ({ editor, page }) => {
    await editor.setWeight('2');
    await editor.keys('Shift+A', ':flee', 'Enter');
    for (const part of [page.locator('.document-title strong'), editor.standing, editor.button('Save')]) {
      await expect(part).toBeInViewport({ ratio: 1 });
      expect(await part.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    }
  });

  test('the presets stay on one row, and a menu has those that do not fit', async ({ editor, page }) => {
    const tops = await page.locator('.preset-chips .chip').evaluateAll((chips) => chips.map((chip) => chip.offsetTop));
    expect([tops.length, new Set(tops).size]).toEqual([8, 1]);
    await editor.button('All presets').click();
    await page.getByRole('menuitemcheckbox', { name: 'Darting rat' }).click();
    await expect(editor.button('Darting rat')).toBeInViewport({ ratio: 0.9 });
    await expect(editor.status).not.toHaveText(CLEAN_RUN);
  });

  test('the first steps do not cover the Mover', async ({ editor, page }) => {
    await editor.startNew();
    const [steps, mover] = [
      await page.locator('.first-steps').boundingBox(),
      await editor.node('output').boundingBox(),
    ];
    expect(mover.y + mover.height).toBeLessThan(steps.y);
  });
});

test('Ctrl+S saves over a sheet, which stays open', async ({ editor, page }) => {
  await editor.setWeight('2');
  for (const key of ['g', 'Mod+e', '?']) {
    await editor.keys(key);
    await expect(page.getByRole('dialog')).toBeVisible();
    const { text } = await editor.downloadFrom(() => editor.keys('Mod+s'));
    expect(text).toContain('"weight": 2');
    await expect(page.getByRole('dialog')).toBeVisible();
    await editor.keys('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
});

for (const [colorScheme, ink] of [
  ['dark', 'black'],
  ['light', 'white'],
  ['light', 'black'],
]) {
  test(`a plan in ${ink} lines shows in the ${colorScheme} theme`, async ({ editor, page }) => {
    await page.emulateMedia({ colorScheme });
    const data = await page.evaluate((color) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 960, height: 540 });
      Object.assign(canvas.getContext('2d'), { fillStyle: color }).fillRect(470, 0, 20, 540);
      return canvas.toDataURL();
    }, ink);
    const backdrop = { image: 'plan', area: [0, 0, 960, 540] };
    const project = {
      format: 'scurry',
      version: 2,
      scene: { size: [960, 540] },
      images: [{ id: 'plan', data }],
      backdrop,
    };
    await editor.open('plan.json', JSON.stringify(project));
    const redAt = async (x) =>
      editor.preview
        .locator('canvas')
        .first()
        .evaluate(
          (canvas, point) => {
            const { left, top } = canvas.getBoundingClientRect();
            return canvas.getContext('2d').getImageData(point.x - left, point.y - top, 1, 1).data[0];
          },
          await editor.scenePoint(x, 270),
        );
    await expect(page).toHaveTitle(/Untitled/);
    await expect.poll(async () => Math.abs((await redAt(480)) - (await redAt(400)))).toBeGreaterThan(100);
  });
}
