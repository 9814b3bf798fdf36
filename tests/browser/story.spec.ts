import { createSimulation, parseProject } from '../../src/index.ts';
import { CLEAN_RUN, centreOf, expect, rodentText, test } from './editor.ts';

test('the first screen shows the whole rodent, with text of 12 px or more', async ({ editor, page }) => {
  await expect(editor.nodes).toHaveCount(9);
  const canvas = await page.locator('.react-flow').boundingBox();
  for (const node of await editor.nodes.all()) {
    const { x, width } = await node.boundingBox();
    expect(x >= canvas.x && x + width <= canvas.x + canvas.width).toBe(true);
  }
  const pixels = await editor.node('seek').evaluate((node) => {
    const zoom = node.getBoundingClientRect().width / node.offsetWidth;
    return Number.parseFloat(getComputedStyle(node).fontSize) * zoom;
  });
  expect(pixels).toBeGreaterThanOrEqual(12);
});

test('dragging the Avoid weight to zero bends the trail while the pointer is down', async ({ editor, page }) => {
  const before = await editor.trailPicture();
  const start = await centreOf(editor.field('Avoid obstacles weight'));
  await editor.dragWithoutRelease(start, { x: start.x - 150, y: start.y });
  await expect(editor.field('Avoid obstacles weight')).toHaveValue('0');
  await expect(editor.status).toHaveText(/, [2-9] contacts/);
  await expect.poll(() => editor.trailPicture()).not.toBe(before);

  const withGhost = await editor.trailPicture();
  await page.mouse.up();
  await expect.poll(() => editor.trailPicture()).not.toBe(withGhost);

  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor.status).toHaveText(CLEAN_RUN);
  await expect.poll(() => editor.trailPicture()).toBe(before);
  await expect(editor.button('Undo')).toBeDisabled();
});

test('a rodent built from an empty graph is saved, and reopens with the same trail', async ({ editor }) => {
  await editor.startNew();
  await expect(editor.preview).toContainText('Wire a behaviour into the Mover');

  await editor.dropFromPalette('Target', 300, 570);
  await editor.dropFromPalette('Seek', 460, 570);
  await editor.dropFromPalette('Wander', 440, 650);
  await editor.dropFromPalette('Avoid obstacles', 440, 790);
  for (const y of [570, 650, 790]) await editor.dropFromPalette('Weight', 660, y);
  await editor.dropFromPalette('Sum', 860, 600);
  await editor.button('Close the inspector').click();

  await editor.wire('target', 'target', 'seek', 'target');
  const behaviours = { seek: 'weight', wander: 'weight2', avoid: 'weight3' };
  for (const [index, [behaviour, weight]] of Object.entries(behaviours).entries()) {
    await editor.wire(behaviour, 'force', weight, 'force');
    await editor.wire(weight, 'force', 'sum', `forces:${index}`);
  }
  await editor.wire('sum', 'force', 'output', 'force');
  await expect(editor.wires).toHaveCount(8);
  await editor.type(editor.field('Wander weight'), '0.3');
  await editor.type(editor.field('Avoid obstacles weight'), '6');
  await expect(editor.status).toHaveText(CLEAN_RUN);
  const asShipped = await editor.trailPicture();

  // A trail of its own, so that the example cannot pass for it.
  await editor.type(editor.field('Wander weight'), '0.8');
  await expect(editor.status).not.toHaveText(CLEAN_RUN);
  const file = await editor.save();
  const [outcome, picture] = [await editor.status.textContent(), await editor.trailPicture()];
  expect(picture).not.toBe(asShipped);

  const mouseAfter = (text, set) => {
    const simulation = createSimulation(parseProject(text).project);
    simulation.set(...set);
    simulation.step(600);
    return simulation.agents('mice');
  };
  expect(mouseAfter(file.text, ['brain.weight2.weight', 0.3])).toEqual(
    mouseAfter(rodentText, ['rodent.wanderWeight.weight', 0.3]),
  );

  await editor.openExample('Rodent');
  await expect(editor.status).toHaveText(CLEAN_RUN);
  await editor.open(file.name, file.text);
  await expect(editor.status).toHaveText(outcome);
  await expect.poll(() => editor.trailPicture()).toBe(picture);
  expect(await editor.save()).toEqual(file);
});
