import { readFileSync } from 'node:fs';
import { expect, test } from './editor.ts';
import { expectAbout, LevelEditor } from './level-editor.ts';

const SMALL = [640, 360];
const DOOR = [210, 90];
const secondsOf = async (editor) => Number(/[\d.]+/.exec(await editor.status.textContent()));

async function openScene(editor, id, firstNode) {
  await editor.open(`${id}.json`, readFileSync(`examples/${id}.json`));
  await expect(editor.node(firstNode)).toBeVisible();
}

async function clickScene(editor, place) {
  const { x, y } = await editor.scenePoint(...place, SMALL);
  await editor.page.mouse.click(x, y);
}

test('in Trail a click shuts the door, which is an edit, and the way is longer', async ({ editor }) => {
  await openScene(editor, 'go-to', 'goTo');
  await expect(editor.status).toHaveText(/^Reached in \d\.\d s, 0 contacts/);
  const short = await secondsOf(editor);
  await clickScene(editor, DOOR);
  await expect.poll(() => secondsOf(editor)).toBeGreaterThan(short + 1);
  const { version, scene } = await editor.savedProject();
  expect([version, scene.walls[0].open, scene.targets[0].position]).toEqual([2, false, [570, 70]]);
  await editor.button('Undo').click();
  await expect.poll(() => secondsOf(editor)).toBe(short);
});

test('in Live a click on a door is input, and an edit of the level does not restart the run', async ({ editor }) => {
  await openScene(editor, 'guards', 'patrol');
  await editor.button('Play').click();
  await expect.poll(() => secondsOf(editor)).toBeGreaterThan(0.5);
  await editor.button('Pause').click();
  const open = await editor.trailPicture();
  await clickScene(editor, [330, 90]);
  await expect.poll(() => editor.trailPicture()).not.toBe(open);
  await expect(editor.button('Undo')).toBeDisabled();

  const level = await new LevelEditor(editor, SMALL).open();
  const paused = await secondsOf(editor);
  await editor.keys('x');
  await level.click([110, 230]);
  await editor.keys('o');
  await level.click([480, 250]);
  expect((await level.scene()).tiles.rows[11][5]).toBe('#');
  expect(await secondsOf(editor)).toBe(paused);
});

test('the brush fills tiles with no crack, clears them from a solid one, and is one undo', async ({ editor }) => {
  const level = await new LevelEditor(editor).open();
  await level.tool('Tiles');
  await editor.type(level.field('Tile'), '60');
  await level.drag([30, 30], [150, 150]);
  const corner = async () => (await level.scene()).tiles.rows.slice(0, 3).map((row) => row.slice(0, 3));
  expect((await corner()).join('').match(/#/g)).toHaveLength(5);
  await editor.expectOneUndo();

  await level.bar.getByRole('radio', { name: 'Box' }).click();
  await level.drag([30, 30], [150, 150]);
  await level.drag([90, 90], [150, 90]);
  expect(await corner()).toEqual(['###', '#..', '###']);
  await level.tool('Delete all the tiles');
  expect((await level.scene()).tiles).toBeUndefined();
});

test('the door tool hangs doors that each have an id', async ({ editor }) => {
  const level = await new LevelEditor(editor).open();
  await editor.keys('w');
  await level.click([100, 40], [100, 500]);
  await editor.keys('Enter', 'd');
  await level.bar.getByRole('checkbox', { name: 'Can be shut' }).check();
  await level.click([100, 120], [100, 420]);
  const doors = (await level.scene()).walls.filter(({ open }) => open);
  expect(doors.map(({ id }) => id)).toEqual(['door', 'door2']);
});

test('the door tool hangs a door in a gap between tiles, and leaves a door alone', async ({ editor }) => {
  await openScene(editor, 'go-to', 'goTo');
  const level = await new LevelEditor(editor, SMALL).open();
  await editor.keys('d');
  await level.click(DOOR);
  await expect(editor.remark).toContainText('a door already');
  await level.click([90, 225]);
  expect((await level.scene()).walls.map(({ points }) => points.flat())).toEqual([
    [210, 60, 210, 120],
    [60, 230, 120, 230],
  ]);
});

test('a guard is given a round of its own, which is then reshaped', async ({ editor }) => {
  await openScene(editor, 'guards', 'patrol');
  const level = await new LevelEditor(editor, SMALL).open();
  await level.click([60, 300]);
  const ownRound = level.bar.getByRole('checkbox', { name: 'round' });
  const third = async () => (await level.scene()).groups[0].agents[2];
  await ownRound.uncheck();
  expect(await third()).toEqual({ position: [60, 300] });
  await ownRound.check();
  const [first, second] = (await third()).paths.round;
  await level.click([first[0] + 60, first[1]]);
  await level.drag(second, [second[0] - 40, second[1] - 80]);
  expectAbout((await third()).paths.round[1], [second[0] - 40, second[1] - 80], 3);
});

test('a new Patrol finds the way', async ({ editor }) => {
  await editor.startNew();
  await editor.keys('Mod+k', ':patrol');
  await editor.options.first().click();
  expect((await editor.savedNodes()).patrol.inputs.findsWay).toBe(true);
});
