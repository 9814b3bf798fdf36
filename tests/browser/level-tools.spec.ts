import { CLEAN_RUN, expect, test } from './editor.ts';
import { expectAbout, LevelEditor } from './level-editor.ts';

test('an obstacle is added, moved, resized, typed, duplicated and deleted, each as one undo', async ({
  editor,
  page,
}) => {
  // The level belongs to Base, so the obstacle must be saved there though a preset is chosen.
  await editor.button('+ Avoid, few').click();
  await expect(editor.status).not.toHaveText(CLEAN_RUN);
  const level = await new LevelEditor(editor).open();
  const before = await editor.status.textContent();
  await editor.keys('o');
  await level.drag([90, 450], [120, 450]);
  await editor.keys('Escape');
  await editor.dragWithoutRelease(await level.at([90, 450]), await level.at([100, 270]));
  await expect(editor.status).not.toHaveText(before);
  await page.mouse.up();
  await level.drag([130, 270], [140, 270]);
  expectAbout(Object.values((await level.scene()).obstacles[0]), [[100, 270], 40], 3);
  await editor.type(level.field('X'), '77');
  await editor.keys('Mod+d', 'ArrowRight');
  expect((await level.scene()).obstacles.map(({ position }) => position[0])).toEqual([77, 98]);
  await editor.keys('Delete');
  expect((await level.scene()).obstacles).toHaveLength(1);
  for (let step = 0; step < 6; step++) await editor.keys('Mod+z');
  await editor.button('Base').click();
  await editor.expectOneUndo();
});

test('walls and paths are drawn as chains or boxes, on the grid or typed, and reshaped', async ({ editor, page }) => {
  const level = await new LevelEditor(editor).open();
  await level.tool('Snap to the grid');
  await editor.keys('w');
  await level.click([103, 198], [97, 342]);
  await expect(editor.status).not.toHaveText(CLEAN_RUN);
  await level.click([500, 500]);
  await editor.keys('Backspace');
  await level.click([202, 341]);
  await editor.keys('Enter');
  expect((await level.scene()).walls).toEqual([
    {
      points: [
        [100, 200],
        [100, 340],
        [200, 340],
      ],
    },
  ]);
  await editor.expectOneUndo();
  await level.click([100, 100], [200, 100]);
  await editor.keys('Escape');
  await expect(editor.button('Undo')).toBeDisabled();

  await editor.keys('p');
  for (const [x, y] of [
    ['12.5', '30'],
    ['400', '30'],
  ]) {
    await editor.type(level.field('X'), x);
    await editor.type(level.field('Y'), y);
    await editor.button('Add point').click();
  }
  await editor.button('End').click();
  await editor.keys('w');
  await level.bar.getByRole('radio', { name: 'Box' }).click();
  await level.drag([600, 100], [800, 300]);
  await editor.keys('v');
  const middle = await level.at([700, 100]);
  await page.mouse.dblclick(middle.x, middle.y);
  await level.drag([700, 100], [700, 40]);
  await level.click([600, 300]);
  await editor.keys('Delete');
  const { walls, paths } = await level.scene();
  expect(paths).toEqual([
    {
      id: 'path',
      points: [
        [12.5, 30],
        [400, 30],
      ],
    },
  ]);
  expect(walls).toEqual([
    {
      points: [
        [600, 100],
        [700, 40],
        [800, 100],
        [800, 300],
      ],
      closed: true,
    },
  ]);
});

test('targets, agents and spawn areas are placed, box-selected, copied and cancelled with the keys of the graph', async ({
  editor,
  page,
}) => {
  const level = await new LevelEditor(editor).open();
  await editor.keys('Shift+A', ':target', 'Enter');
  await level.click([60, 60]);
  await editor.keys('a');
  await level.click([100, 60]);
  await editor.keys('q');
  await level.drag([20, 400], [120, 500]);
  await editor.keys('v');
  await level.drag([120, 500], [140, 520]);
  await expect(editor.status).toContainText('12');
  expectAbout((await level.scene()).groups[0].scatter.area, [20, 400, 120, 120], 3);

  await editor.dragWithoutRelease(await level.at([60, 60]), await level.at([300, 300]));
  await editor.keys('Escape');
  await page.mouse.up();
  await page.keyboard.down('Shift');
  await level.drag([20, 20], [130, 100]);
  await page.keyboard.up('Shift');
  await expect(level.bar).toContainText('2 things');
  await editor.keys('Mod+c', 'Mod+v');
  const { targets, groups } = await level.scene();
  expect([targets.map(({ id }) => id), groups[0].agents.length]).toEqual([['cheese', 'cheese2', 'cheese3'], 3]);

  await editor.header('wander').click();
  await editor.keys('Delete');
  await expect(editor.node('wander')).toHaveCount(0);
  expect((await level.scene()).targets).toHaveLength(3);
});

test('a scatter turns into obstacles with the same run, which then move one by one', async ({ editor }) => {
  const level = await new LevelEditor(editor).open();
  await level.click([150, 400]);
  await editor.button('Turn into obstacles').click();
  await editor.keys('Escape', 'r');
  const { obstacles, obstacleScatter } = await level.scene();
  expect([obstacles.length, obstacleScatter]).toEqual([25, undefined]);
  await expect(editor.status).toHaveText(CLEAN_RUN);
  await level.drag(obstacles[3].position, [60, 60]);
  const moved = (await level.scene()).obstacles;
  expectAbout(moved[3].position, [60, 60], 3);
  expect(moved.toSpliced(3, 1)).toEqual(obstacles.toSpliced(3, 1));
});

test('a field is painted with a brush as one undo, and a walled-off goal is reported', async ({
  editor,
  page,
  address,
}) => {
  await page.goto(`${address}#example=follow-field`);
  await expect(page).toHaveTitle(/Follow field/);
  const level = await new LevelEditor(editor, [640, 360]).open();
  const reached = await editor.status.textContent();
  await editor.keys('b');
  await level.drag([20, 70], [180, 70]);
  await expect(editor.status).not.toHaveText(reached);
  expect((await level.scene()).fields[0].strokes).toHaveLength(1);
  await editor.keys('Mod+z', 'w');
  await expect(editor.button('Undo')).toBeDisabled();
  await level.drag([321, 248], [318, 302]);
  await expect(editor.preview).toContainText('finds no way to "cheese" for "rats": it is walled off');
});
