import { centreOf, expect, test } from './editor.ts';

async function addBySearch(page, words) {
  await page.getByRole('textbox', { name: 'Search the nodes' }).fill(words);
  await page.keyboard.press('Enter');
}

test('a searched node is added with what it needs from the scene', async ({ editor, page }) => {
  await addBySearch(page, 'follow p');
  expect((await editor.savedProject()).scene.paths).toMatchObject([{ id: 'loop', closed: true }]);
  await expect(editor.node('followPath').getByRole('combobox')).toHaveValue('loop');
});

test('a frame carries its nodes as one undo, and can be resized and retitled', async ({ editor, page }) => {
  const title = editor.node('frame:steer').locator('.frame-title');
  const [start, seek, sum] = [
    await centreOf(title),
    await centreOf(editor.node('seek')),
    await centreOf(editor.node('sum')),
  ];
  await editor.drag(start, { x: start.x - 100, y: start.y + 40 });
  expect((await centreOf(editor.node('seek'))).x).toBeLessThan(seek.x - 70);
  expect(await centreOf(editor.node('sum'))).toEqual(sum);
  await editor.button('Undo').click();
  await expect.poll(() => centreOf(editor.node('seek'))).toEqual(seek);
  await expect(editor.button('Undo')).toBeDisabled();

  await title.dblclick();
  await page.keyboard.type('Urges');
  await page.keyboard.press('Enter');
  const corner = await centreOf(editor.node('frame:steer').locator('.frame-resizer'));
  await editor.drag(corner, { x: corner.x, y: corner.y - 60 });
  const [frame] = (await editor.savedProject()).brains[0].frames;
  expect(frame.title).toBe('Urges');
  expect(frame.size[1]).toBeLessThan(300);
});

test('a note is added, written, saved as text and deleted', async ({ editor, page }) => {
  await editor.button('All Comment nodes').click();
  await editor.dropFromPalette('Note', 270, 640, page.locator('.react-flow__node-note'));
  await page.keyboard.press('Escape');
  await editor.node('note:note2').dblclick();
  await page.keyboard.type('<b>Mind</b> 1 rock');
  await page.keyboard.press('Enter');
  await expect(editor.node('note:note2')).toHaveText('<b>Mind</b> 1 rock');
  expect((await editor.savedProject()).brains[0].notes[1].text).toBe('<b>Mind</b> 1 rock');
  await page.keyboard.press('Delete');
  await expect(editor.node('note:note2')).toHaveCount(0);
});

test('a second group gets its own brain, and senses groups by ticked names', async ({ editor, page }) => {
  await editor.showSettings();
  await editor.button('Add a group').click();
  await expect(editor.nodes).toHaveCount(1);
  await editor.button('More').click();
  await editor.inspector.getByRole('checkbox', { name: 'Solid' }).check();
  await editor.type(editor.field('Turn rate', editor.inspector), '90');
  await addBySearch(page, 'nearest');
  await expect(editor.node('nearest').getByRole('button', { name: 'Groups mice' })).toBeVisible();
  await expect(editor.field('Nearest radius')).toHaveValue('No limit');
  await editor.tickGroup('nearest', 'group');
  const { brains, scene } = await editor.savedProject();
  expect(scene.groups[1]).toMatchObject({ id: 'group', brain: 'brain', solid: true, maxTurnRate: 90 });
  expect(brains[1].nodes[1].inputs.group).toEqual(['mice', 'group']);
});
