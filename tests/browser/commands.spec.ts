import { CLEAN_RUN, centreOf, expect, openTab, test } from './editor.ts';

const selected = (page) =>
  page.locator('.react-flow__node.selected').evaluateAll((nodes) => nodes.map(({ dataset }) => dataset.id).sort());
const liveSeconds = async (editor) => Number.parseFloat(await editor.status.textContent());

async function selectMany(editor, ...ids) {
  await editor.keys('Escape');
  await editor.page.keyboard.down('Shift');
  for (const id of ids) await editor.header(id).click();
  await editor.page.keyboard.up('Shift');
}

test('a solo runs one behaviour alone, and is no edit', async ({ editor }) => {
  await editor.header('seekWeight').click();
  await editor.keys('s');
  await expect(editor.preview).toContainText('Solo: Seek');
  await expect(editor.status).toHaveText(/Reached in .*, [1-9] contacts/);
  await expect(editor.button('Undo')).toBeDisabled();
  await editor.button('End the solo').click();
  await expect(editor.status).toHaveText(CLEAN_RUN);
});

test('F2 edits the label, and only the inspector the id, which presets follow with the same run', async ({
  editor,
  page,
}) => {
  await editor.header('wander').click();
  await editor.keys('F2', ':Mood swings', 'Enter');
  await expect(editor.header('wander')).toHaveText('Mood swings');
  await editor.keys('F2', ':Never mind', 'Escape');
  await expect(editor.header('wander')).toHaveText('Mood swings');

  const picture = await editor.trailPicture();
  const id = editor.inspector.getByRole('textbox', { name: 'Id', exact: true });
  await id.fill('seek');
  await editor.keys('Enter');
  await expect(page.locator('.field-fault')).toHaveText('The id "seek" is taken.');
  await id.fill('mood');
  await editor.keys('Enter');
  await expect(editor.header('mood')).toHaveText('Mood swings');
  const { brains, presets } = await editor.savedProject();
  expect(brains[0].nodes[2]).toMatchObject({ id: 'mood', stream: 'wander' });
  expect(presets.at(-1).set['rodent.mood.jitter']).toBe(500);
  await editor.keys('r');
  await expect(editor.status).toHaveText(CLEAN_RUN);
  expect(await editor.trailPicture()).toBe(picture);
});

test('a box selects nodes but not the frame round them, C frames them, and Ctrl+D copies them', async ({
  editor,
  page,
}) => {
  const [wander, weight] = [await centreOf(editor.header('wander')), await centreOf(editor.header('wanderWeight'))];
  await page.keyboard.down('Shift');
  await editor.drag({ x: wander.x - 115, y: wander.y - 20 }, { x: weight.x + 20, y: weight.y + 20 });
  await page.keyboard.up('Shift');
  expect(await selected(page)).toEqual(['wander', 'wanderWeight']);

  await editor.keys('Mod+d');
  await expect.poll(() => selected(page)).toEqual(['wander2', 'wanderWeight2']);
  await editor.keys('c', ':Second mood', 'Enter');
  const { nodes, frames } = (await editor.savedProject()).brains[0];
  expect(nodes.at(-1).inputs).toEqual({ force: { from: 'wander2.force' }, weight: 0.3 });
  expect(frames.at(-1)).toMatchObject({
    title: 'Second mood',
    position: [nodes.at(-2).position[0] - 10, nodes.at(-2).position[1] - 32],
  });
});

test('Ctrl+Delete removes a node and rejoins its wire', async ({ editor }) => {
  await editor.header('seekWeight').click();
  await editor.keys('Mod+Delete');
  expect((await editor.savedNodes()).sum.inputs.forces[0]).toEqual({ from: 'seek.force' });
  await editor.expectOneUndo();
});

test('align and tidy are each one undo, and Escape cancels the drag of a node', async ({ editor, page }) => {
  await selectMany(editor, 'seek', 'wander', 'avoid');
  await editor.keys('Alt+a');
  const { seek, wander, avoid } = await editor.savedNodes();
  expect([seek, wander, avoid].map(({ position }) => position[0])).toEqual([70, 70, 70]);
  await editor.expectOneUndo();

  await editor.keys('Escape', 'l');
  await editor.expectOneUndo();

  const start = await centreOf(editor.header('sum'));
  await editor.dragWithoutRelease(start, { x: start.x, y: start.y + 150 });
  await editor.keys('Delete', 'Escape');
  await page.mouse.move(start.x, start.y + 170);
  await page.mouse.up();
  await expect.poll(() => centreOf(editor.header('sum'))).toEqual(start);
  await expect(editor.button('Undo')).toBeDisabled();
});

test('F fits the brain again, and N shows a minimap', async ({ editor, page }) => {
  const place = await centreOf(editor.header('sum'));
  await editor.keys('+', '+');
  await expect.poll(() => centreOf(editor.header('sum'))).not.toEqual(place);
  await editor.keys('f');
  await expect.poll(() => centreOf(editor.header('sum'))).toEqual(place);
  await expect(page.locator('.react-flow__minimap')).toHaveCount(0);
  await editor.keys('n');
  await expect(page.locator('.react-flow__minimap-node')).toHaveCount(12);
});

test('context menus, Ctrl+K and ? all offer the commands of the menus', async ({ editor, page }) => {
  await editor.header('avoid').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Mute or unmute' }).click();
  await expect(editor.node('avoid')).toContainText('Muted');
  await page.mouse.click(300, 720, { button: 'right' });
  await page.getByRole('menuitem', { name: 'Add a node…' }).click();
  await editor.keys(':cruise', 'Enter');
  expect((await centreOf(editor.header('cruise'))).x).toBeCloseTo(300, -1);

  const inMenus = [];
  for (const title of ['File', 'Edit', 'Node', 'Scene', 'View', 'Run']) {
    await page.getByRole('menuitem', { name: title, exact: true }).click();
    await expect(page.getByRole('menu', { name: title })).toBeVisible();
    inMenus.push(...(await page.locator('.menu-item').allTextContents()));
    await editor.keys('Escape');
  }
  await editor.keys('Mod+k');
  await expect(editor.options.first()).toBeVisible();
  expect(await editor.options.allTextContents()).toEqual(expect.arrayContaining(inMenus));
  await editor.keys(':wander weight', 'Enter');
  await expect(editor.node('wanderWeight')).toBeFocused();
  await editor.keys('?');
  await expect(page.getByRole('dialog')).toContainText('DuplicateCtrl+D');
});

test('a Mac shows Cmd, and takes it', async ({ context, address }) => {
  await context.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }));
  const editor = await openTab(context, address);
  await editor.header('seek').click();
  await editor.keys('Meta+d');
  await expect(editor.nodes).toHaveCount(10);
  await editor.keys('?');
  await expect(editor.page.getByRole('dialog')).toContainText('Duplicate⌘D');
});

test('nodes are copied to another tab and project, with their wires, their target and its scale', async ({
  editor,
  context,
  address,
}) => {
  await selectMany(editor, 'cheese', 'seek', 'avoid', 'avoidWeight');
  await editor.keys('Mod+c', 'Mod+v');
  const { seek2, avoidWeight2 } = await editor.savedNodes();
  expect([seek2.inputs.target.from, avoidWeight2.inputs.force.from]).toEqual(['cheese2.target', 'avoid2.force']);
  await editor.expectOneUndo();

  const other = await openTab(context, address);
  await other.startNew('Metres');
  await other.showSettings();
  await other.button('Delete cheese').click();
  await other.keys('Mod+v');
  await expect(other.wires).toHaveCount(2);
  await expect(other.field('Avoid obstacles distance')).toHaveValue('1.8');
  expect((await other.savedProject()).scene.targets).toEqual([{ id: 'cheese', position: [18.4, 5.4] }]);
});

test('cut removes what it copies, and other text is not pasted', async ({ editor, page }) => {
  await editor.header('wander').click();
  await editor.keys('Mod+x');
  await expect(editor.node('wander')).toHaveCount(0);
  await editor.keys('Mod+v');
  await expect(editor.node('wander')).toHaveCount(1);
  await page.getByRole('textbox', { name: 'Search the nodes' }).fill('some words');
  await editor.keys('Mod+a', 'Mod+c', 'Escape', 'Mod+v');
  await expect(editor.remark).toHaveText('The clipboard holds nothing from Scurry.');
});

test('undo does not restart a live preview, even when it goes to another preset', async ({ editor }) => {
  await editor.button('Darting rat').click();
  await editor.type(editor.field('Seek weight'), '2');
  await editor.button('Base').click();
  await editor.preview.getByRole('radio', { name: 'Live' }).click();
  await editor.button('Play').click();
  await editor.header('wander').click();
  await editor.keys('Delete');
  await expect(editor.status).toContainText('1 agent');
  await expect.poll(() => liveSeconds(editor)).toBeGreaterThan(2);
  await editor.button('Pause').click();
  await editor.keys('Mod+z', 'Mod+z');
  await expect(editor.button('Darting rat')).toHaveAttribute('aria-pressed', 'true');
  const before = await editor.status.textContent();
  await editor.button('Play').click();
  await expect(editor.status).not.toHaveText(before);
  expect(await liveSeconds(editor)).toBeGreaterThanOrEqual(2);
  expect(Number.parseFloat(before)).toBeGreaterThanOrEqual(2);
});

test('a click narrows the selection, and a held arrow is one undo', async ({ editor, page }) => {
  await editor.keys('Mod+a');
  await editor.header('wander').click();
  expect(await selected(page)).toEqual(['wander']);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('ArrowDown');
  await page.keyboard.up('ArrowDown');
  expect((await editor.savedNodes()).wander.position).toEqual([72, 107]);
  await editor.expectOneUndo();
  await editor.keys('c', ':Mood', 'Enter');
  await editor.expectOneUndo();
});
