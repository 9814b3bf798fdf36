import { CLEAN_RUN, centreOf, expect, test } from './editor.ts';

const EMPTY = { x: 260, y: 700 };
const sourcesOf = ({ inputs }) => inputs.forces.map(({ from }) => from);

async function middleOfWire(editor, from, to) {
  const [start, end] = [
    await centreOf(editor.socket(from[0], 'source', from[1])),
    await centreOf(editor.socket(to[0], 'target', to[1])),
  ];
  return { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
}

test('a double click or Shift+A finds a node by a synonym, and puts it at the pointer', async ({ editor, page }) => {
  await page.mouse.dblclick(EMPTY.x, EMPTY.y);
  await editor.keys(':chase');
  await expect(editor.options.first()).toContainText('Pursue');
  await editor.keys('Enter');
  const place = await centreOf(editor.header('pursue'));
  expect(Math.hypot(place.x - EMPTY.x, place.y - EMPTY.y)).toBeLessThan(4);

  await page.mouse.move(1320, 600);
  await editor.keys('Shift+A', ':Wander2', 'Enter');
  expect((await centreOf(editor.header('wanderTargets'))).x).toBeCloseTo(1320, -1);
  await editor.keys('Shift+A', ':zzzz');
  await expect(page.getByRole('dialog')).toContainText('Nothing matches');
});

test('"flocking" adds the wired, framed set, into a free Mover, as one undo', async ({ editor }) => {
  await editor.startNew();
  await editor.keys('Shift+A', ':flocking', 'Enter');
  await expect(editor.nodes).toHaveCount(9);
  await expect(editor.wires).toHaveCount(10);
  await expect(editor.node('frame:flocking')).toHaveText('Flocking');
  await expect(editor.remark).toContainText('Raise Count');
  await editor.keys('Mod+z');
  await expect(editor.nodes).toHaveCount(1);
});

test('a wire dropped on the empty canvas offers only what fits, and connects it', async ({ editor }) => {
  await editor.drag(await centreOf(editor.socket('wander', 'source', 'force')), EMPTY);
  await expect(editor.options.first()).toBeVisible();
  const offered = await editor.options.locator('.ellipsis').allTextContents();
  expect(offered.slice(0, 4)).toEqual(['Weight', 'Sum', 'Priority', 'Budget']);
  expect(offered).toEqual(expect.arrayContaining(['Length', 'Rotate', 'Smooth']));
  expect(offered.filter((title) => ['Wander', 'Cohesion', 'Neighbours', 'Not', 'Timer'].includes(title))).toEqual([]);
  await editor.keys('Escape');
  await editor.drag(await centreOf(editor.socket('cheese', 'source', 'target')), EMPTY);
  await expect(editor.options.filter({ hasText: /^(Weight|Wander)/ })).toHaveCount(0);
  await editor.options.filter({ hasText: 'Flee' }).click();
  expect((await editor.savedNodes()).flee.inputs.target).toEqual({ from: 'cheese.target' });
  await editor.expectOneUndo();

  await editor.drag(await centreOf(editor.socket('sum', 'target', 'forces:3')), EMPTY);
  await editor.keys(':cruise', 'Enter');
  expect(sourcesOf((await editor.savedNodes()).sum).at(-1)).toBe('cruise.force');
});

test('a node dropped on a wire goes into it, from the palette or the canvas, and makes room', async ({
  editor,
  page,
}) => {
  const middle = await middleOfWire(editor, ['avoidWeight', 'force'], ['sum', 'forces:2']);
  await editor.dropFromPalette('Weight', middle.x, middle.y);
  const nodes = await editor.savedNodes();
  expect([nodes.weight.inputs.force.from, sourcesOf(nodes.sum)[2]]).toEqual(['avoidWeight.force', 'weight.force']);
  expect(nodes.sum.position[0]).toBeGreaterThan(nodes.weight.position[0] + 128);
  await editor.expectOneUndo();

  await editor.keys('f');
  await editor.dropFromPalette('Weight', EMPTY.x, EMPTY.y);
  const wire = await middleOfWire(editor, ['avoidWeight', 'force'], ['sum', 'forces:2']);
  await editor.dragWithoutRelease(await centreOf(editor.header('weight')), { x: wire.x, y: wire.y });
  await expect(page.locator('.aimed-at')).toHaveCount(1);
  await page.mouse.up();
  await expect(editor.wires).toHaveCount(9);
  await editor.keys('Mod+z');
  await expect(editor.wires).toHaveCount(8);
  await editor.expectOneUndo();
});

test('either end of a wire can be picked up and moved, and Escape puts it back', async ({ editor, page }) => {
  const socket = (id, name) => centreOf(editor.socket(id, 'target', name));
  await editor.drag(await socket('seekWeight', 'force'), await socket('sum', 'forces:3'));
  let nodes = await editor.savedNodes();
  expect([nodes.seekWeight.inputs.force, sourcesOf(nodes.sum)[3]]).toEqual([undefined, 'seek.force']);
  await editor.expectOneUndo();

  await editor.drag(await socket('sum', 'forces:2'), await socket('sum', 'forces:0'));
  expect(sourcesOf((await editor.savedNodes()).sum)).toEqual([
    'avoidWeight.force',
    'seekWeight.force',
    'wanderWeight.force',
  ]);
  await editor.expectOneUndo();

  const start = await centreOf(editor.socket('avoidWeight', 'source', 'force'));
  await editor.drag({ x: start.x + 18, y: start.y }, await centreOf(editor.socket('avoid', 'source', 'force')));
  nodes = await editor.savedNodes();
  expect(sourcesOf(nodes.sum)[2]).toBe('avoid.force');
  await editor.expectOneUndo();

  await editor.dragWithoutRelease(await socket('output', 'force'), EMPTY);
  await editor.keys('Escape');
  await page.mouse.up();
  await expect(editor.wires.locator('.react-flow__edge-path')).toHaveCount(8);
  await expect(editor.button('Undo')).toBeDisabled();
});

test('a second behaviour into the Mover offers to blend, and adds its Weight to the Sum', async ({ editor, page }) => {
  await editor.dropFromPalette('Flee', EMPTY.x, EMPTY.y);
  await editor.wire('flee', 'force', 'output', 'force');
  await editor.keys('Escape');
  await expect(editor.wires).toHaveCount(8);
  await editor.wire('flee', 'force', 'output', 'force');
  await page.getByRole('menuitem', { name: 'Blend with Sum' }).click();
  const nodes = await editor.savedNodes();
  expect([nodes.fleeWeight.inputs.force.from, sourcesOf(nodes.sum)[3]]).toEqual(['flee.force', 'fleeWeight.force']);
  await editor.keys('Mod+z');
  await editor.expectOneUndo();
});

test('the whole rodent is built with the keyboard alone', async ({ editor }) => {
  await editor.keys('Mod+k', ':new', 'Enter');
  await expect(editor.button('Cancel')).toBeFocused();
  await editor.keys('Tab', 'Enter');
  await expect(editor.nodes).toHaveCount(1);
  const add = async (name, id) => {
    await editor.keys('Shift+A', `:${name}`, 'Enter');
    await expect(editor.node(id)).toBeFocused();
  };
  const blend = async (id, weight) => {
    await editor.keys('w', ':mover', 'Enter');
    await expect(editor.page.getByRole('menuitem', { name: /^Blend/ })).toBeFocused();
    await editor.keys('Enter');
    await expect(editor.node(id)).toBeFocused();
    await editor.keys('Tab', `:${weight}`, 'Enter');
  };
  await add('seek', 'seek');
  await editor.keys('w', ':mover', 'Enter', 'Shift+W', ':target', 'Enter');
  await add('wander', 'wander');
  await blend('wanderWeight', '0,3');
  await add('collision avoidance', 'avoid');
  await blend('avoidWeight', '6');
  await expect(editor.status).toHaveText(CLEAN_RUN);
  await expect(editor.nodes).toHaveCount(9);
});

test('a behaviour that is in the Sum is not blended in again, and a new one from the Mover is offered', async ({
  editor,
  page,
}) => {
  await editor.wire('wander', 'force', 'output', 'force');
  await expect(page.getByRole('menu').getByRole('menuitem')).toHaveText([/in Sum already/, 'Replace Sum']);
  await editor.keys('Escape');
  await editor.header('output').click();
  await editor.keys('Shift+W', ':cruise', 'Enter');
  await page.getByRole('menuitem', { name: 'Blend with Sum' }).click();
  expect(sourcesOf((await editor.savedNodes()).sum)).toHaveLength(4);
});
