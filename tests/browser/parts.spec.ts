import { startEditing } from '../cli/serving.ts';
import { axeOn, CLEAN_RUN, centreOf, expect, openTab, test } from './editor.ts';

async function add(editor, title) {
  const count = await editor.nodes.count();
  await editor.keys('Escape', 'Shift+A', `:${title}`, 'Enter');
  await expect(editor.nodes).toHaveCount(count + 1);
}

/** From the selected node to a new one. */
async function chain(editor, title) {
  const count = await editor.nodes.count();
  await editor.keys('w', `:${title}`, 'Enter');
  await expect(editor.nodes).toHaveCount(count + 1);
}

test('a subgraph is made, named, entered, edited for all its uses, carried to another project, and ungrouped', async ({
  editor,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await editor.header('avoid').click();
  await editor.header('avoidWeight').click({ modifiers: ['Shift'] });
  await editor.keys('Mod+g', ':Stay safe', 'Enter');
  await expect(editor.header('group')).toHaveText('Stay safe');
  await expect(editor.status).toHaveText(CLEAN_RUN);
  await editor.expectOneUndo();
  await editor.button('Redo').click();

  await editor.button('Open Stay safe').click();
  const way = page.getByRole('navigation', { name: 'Way into the subgraph' });
  await expect(way).toHaveText(/rodent.*Stay safe.*1 use/);
  await editor.type(editor.field('Avoid obstacles weight'), '0.5');
  await expect(editor.status).toHaveText('Reached in 9.0 s, 2 contacts');
  await editor.header('avoid').click();
  await editor.keys('i', 'k');
  await expect(editor.node('avoid').locator('.port-value')).toHaveText('116');
  await editor.keys('i');
  await way.getByRole('button', { name: 'rodent' }).click();
  await editor.header('group').click();
  await editor.keys('Mod+c', 'Mod+Shift+g');
  await expect(editor.field('Avoid obstacles weight')).toHaveValue('0.5');
  expect((await editor.savedProject()).brains).toHaveLength(1);

  await editor.startNew();
  await editor.keys('Mod+v');
  await expect(editor.header('group')).toHaveText('Stay safe');
  await page.getByRole('navigation', { name: 'Nodes to add' }).getByRole('button', { name: 'Stay safe' }).click();
  await editor.keys('o');
  await expect(way).toContainText('2 uses');
});

test("a formula's names become sockets, its slips point at the column, and a misuse is explained on the wire", async ({
  editor,
  page,
}) => {
  await editor.startNew();
  await add(editor, 'Each neighbour');
  await chain(editor, 'Formula');
  await expect(editor.wires.locator('.react-flow__edge-path')).toHaveCSS('stroke-dasharray', '5px, 4px');
  const formula = editor.node('formula').getByRole('textbox', { name: 'Formula' });
  await formula.fill('a / maks(far, 1)');
  await formula.press('Enter');
  await expect(editor.node('formula')).toContainText('Column 5: There is no function "maks"');
  await expect(editor.socket('formula', 'target', 'far')).toBeVisible();
  await formula.fill('a / max(far, 1)');
  await formula.press('Enter');
  await editor.header('formula').click();
  await chain(editor, 'Smooth');
  await expect(page.locator('.wire-fault')).toContainText('Smooth remembers one value for the agent');
  await editor.keys('Mod+z');
  await editor.header('formula').click();
  await chain(editor, 'Gather');
  await editor.keys('w', ':Mover', 'Enter');
  await expect(editor.wires).toHaveCount(3);
  await expect(page.locator('.wire-fault, .node-problem, .problem-count')).toHaveCount(0);
});

test('a curve is dragged, a parameter has a slider and a name, and a signal tints its agent', async ({
  editor,
  page,
  address,
}) => {
  await page.goto(`${address}#example=moth`);
  await editor.button('Open Keep bearing').click();
  await expect(editor.status).toHaveText('0 contacts in 14.0 s');
  const before = await editor.trailPicture();
  const point = await centreOf(editor.node('bend').getByRole('button', { name: /^Point 2/ }));
  await editor.drag(point, { x: point.x + 20, y: point.y });
  await expect.poll(() => editor.trailPicture()).not.toBe(before);
  await page.mouse.click(point.x + 45, point.y - 15);
  await expect(editor.node('bend').getByRole('button', { name: /^Point/ })).toHaveCount(4);
  expect((await axeOn(page).analyze()).violations).toEqual([]);
  await editor
    .node('bend')
    .getByRole('button', { name: /^Point 3/ })
    .dblclick();
  await expect(editor.node('bend').getByRole('button', { name: /^Point/ })).toHaveCount(3);

  await editor.menu('Node', 'Leave the subgraph');
  await editor.header('flutter').dblclick();
  await editor.keys(':nerves', 'Enter');
  await editor.type(editor.field('nerves', editor.preview), '12');
  await expect(editor.field('nerves value')).toHaveValue('12');
  await add(editor, 'Signal');
  await editor.type(editor.field('signal value'), '1');
  await editor.node('signal').getByRole('checkbox', { name: 'Tint the agent' }).click();
  const isTinted = () =>
    editor.preview
      .locator('canvas')
      .last()
      .evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).includes(0xff3131e0);
      });
  expect(await isTinted()).toBe(false);
  await editor.button('Play').click();
  await expect.poll(isTinted).toBe(true);
});

test("scurry edit --nodes puts a programmer's node into the palette and the preview", async ({ context }) => {
  const served = await startEditing('--nodes', 'docs/own-nodes.js');
  try {
    const editor = await openTab(context, served.address);
    await editor.header('cheese').click();
    await chain(editor, 'Orbit');
    await editor.keys('s');
    await expect(editor.status).toHaveText(/^Not reached/);
  } finally {
    await served.stop();
  }
});
