import { CLEAN_RUN, centreOf, expect, test } from './editor.ts';

test('a wrong wire and a cycle are refused, with the reason', async ({ editor }) => {
  await editor.wire('seek', 'force', 'avoid', 'angle');
  await expect(editor.remark).toContainText('View takes a number, but this wire carries a force');
  await editor.wire('sum', 'force', 'seek', 'target');
  await expect(editor.remark).toContainText('That would make a cycle: Seek already feeds Sum.');
  await editor.wire('wander', 'force', 'seek', 'target');
  await expect(editor.remark).toContainText('Target takes a target, but this wire carries a force.');
  await expect(editor.button('Undo')).toBeDisabled();
});

test('a clicked node lands clear of the others, and a wire dropped on a Sum takes a new socket', async ({ editor }) => {
  await editor.button('All Roam nodes').click();
  await editor.button('Cruise').click();
  await expect(editor.inspector).toContainText('Keeps going straight ahead');
  const added = await editor.node('cruise').boundingBox();
  for (const other of await editor.nodes.filter({ hasNotText: 'Cruise' }).all()) {
    const { x, y, width, height } = await other.boundingBox();
    expect(x < added.x + added.width && added.x < x + width && y < added.y + added.height && added.y < y + height).toBe(
      false,
    );
  }
  await editor.drag(await centreOf(editor.socket('cruise', 'source', 'force')), await centreOf(editor.header('sum')));
  await expect(editor.node('sum').locator('.node-row')).toHaveText([
    'Seek',
    'Wander',
    'Avoid obstacles',
    'Cruise',
    'Force',
  ]);
  await expect(editor.wires).toHaveCount(9);
});

test('moving and deleting are each one undo, and a half-wired brain keeps the last trail', async ({ editor, page }) => {
  const start = await centreOf(editor.header('sum'));
  await editor.drag(start, { x: start.x, y: start.y + 150 });
  expect((await centreOf(editor.header('sum'))).y).toBeGreaterThan(start.y + 100);
  await page.keyboard.press('Delete');
  await expect(editor.wires).toHaveCount(4);
  await expect(editor.preview).toContainText('Showing the last brain that worked');
  await expect(editor.status).toHaveText(CLEAN_RUN);

  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor.wires).toHaveCount(8);
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => centreOf(editor.header('sum'))).toEqual(start);
  await expect(editor.button('Undo')).toBeDisabled();
  await editor.button('Redo').click();
  await editor.button('Redo').click();
  await expect(editor.node('sum')).toHaveCount(0);
});

test('a wire can be selected and deleted, and a node muted', async ({ editor, page }) => {
  const end = await centreOf(editor.socket('wanderWeight', 'target', 'force'));
  await page.mouse.click(end.x - 17, end.y);
  await page.keyboard.press('Backspace');
  await expect(editor.wires).toHaveCount(7);
  await editor.header('avoid').click();
  await page.keyboard.press('m');
  await expect(editor.node('avoid')).toContainText('Muted');
  await expect(editor.status).toHaveText(/[1-9] contact/);
});

test('a field refuses bad text, and Escape cancels typing or a drag', async ({ editor, page }) => {
  const angle = editor.field('Avoid obstacles view');
  await editor.header('avoid').click();
  await editor.type(angle, '400');
  await expect(page.locator('.field-fault')).toHaveText('The most is 360.');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Escape');
  await expect(angle).toHaveValue('180');
  await expect(editor.nodes).toHaveCount(9);

  const start = await centreOf(angle);
  await editor.dragWithoutRelease(start, { x: start.x - 40, y: start.y });
  await expect(angle).toHaveValue('140');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(angle).toHaveValue('180');
  await expect(editor.button('Undo')).toBeDisabled();
});

test('the Mover edits the group, and says when the max force is not reached', async ({ editor }) => {
  const mover = editor.node('output');
  await expect(mover).not.toContainText('Wire a Target');
  await editor.wire('seek', 'force', 'output', 'force');
  await editor.page.getByRole('menuitem', { name: 'Replace Sum' }).click();
  await expect(mover).toContainText('Not reached');
  await editor.type(editor.field('Max force'), '50');
  await expect(mover).not.toContainText('Not reached');
  expect((await editor.savedProject()).scene.groups[0].maxForce).toBe(50);
});

test('the inspector sets the counts of agents and obstacles', async ({ editor }) => {
  await editor.showSettings();
  await editor.type(editor.field('Obstacles', editor.inspector), '0');
  await editor.type(editor.field('Agent count', editor.inspector), '5');
  await expect(editor.status).toHaveText(/All 5 reached in .*, 0 contacts/);
});

test('clicking through the palette lays a brain out from left to right, and Space then plays', async ({
  editor,
  page,
}) => {
  await editor.menu('File', 'New…');
  await editor.dialog.getByRole('button', { name: 'Pixels' }).click();
  for (const title of ['Seek', 'Wander', 'Avoid obstacles', 'Weight', 'Weight', 'Weight', 'Sum'])
    await editor.button(title).click();
  const boxes = (...ids) => Promise.all(ids.map((id) => editor.node(id).boundingBox()));
  const columns = [
    await boxes('seek', 'wander', 'avoid'),
    await boxes('weight', 'weight2', 'weight3'),
    await boxes('sum'),
    await boxes('output'),
  ];
  for (const [index, column] of columns.slice(1).entries()) {
    expect(Math.min(...column.map(({ x }) => x))).toBeGreaterThan(
      Math.max(...columns[index].map(({ x, width }) => x + width)),
    );
  }
  await page.keyboard.press('Space');
  await expect(editor.button('Pause')).toBeVisible();
  await expect(editor.nodes).toHaveCount(8);

  await editor.wire('seek', 'force', 'output', 'force');
  await expect(editor.node('seek')).toContainText('Wire a Target or a Nearest into Target.');
});

test('pulling a wire out of its input unplugs it', async ({ editor }) => {
  const socket = await centreOf(editor.socket('output', 'target', 'force'));
  await editor.drag(socket, { x: socket.x + 300, y: socket.y + 60 });
  await expect(editor.wires).toHaveCount(7);
});

test('undo works from a field that was stepped, and bad text that is left behind is reported', async ({
  editor,
  page,
}) => {
  const weight = editor.field('Avoid obstacles weight');
  await weight.click();
  await page.keyboard.press('ArrowDown');
  await expect(weight).toHaveValue('5.95');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(weight).toHaveValue('6');
  await page.keyboard.type('x');
  await page.keyboard.press('Tab');
  await expect(page.locator('.field-fault')).toHaveText('Not changed. Type a number.');
});
