import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { layer, tileset, tmx } from '../import/levels.ts';
import { axeOn, expect, test } from './editor.ts';
import { dropFiles, LevelEditor, picture } from './level-editor.ts';

const SIZE = [288, 192];
const ROWS = ['#########', '#...#...#', '#...#...#', '#...#...#', '#.......#', '#########'];
const cellsOf = (rows, solid, free) => [...rows.join('')].map((letter) => (letter === '#' ? solid : free));
const SHEET = tileset().replaceAll('"10"', '"32"');
const mapOf = (layers, tiles = SHEET) => tmx(tiles + layers, 'width="9" height="6" tilewidth="32" tileheight="32"');
const twoLayers = (rows, tiles) =>
  mapOf(layer('Bottom', cellsOf(rows, 1, 1)) + layer('Top', cellsOf(rows, 2, 0)), tiles);
const sheetOf = (page) => page.getByRole('dialog');
const tilesImage = async (page) => ['set.png', 'image/png', await picture(page, 128, 32, '#00c080')];

test('a tile map is dropped with its image, a layer is chosen, and Go to gets a rat to the cheese', async ({
  editor,
  page,
}) => {
  await editor.startNew();
  await dropFiles(page, await tilesImage(page), ['cellar.tmx', '', twoLayers(ROWS)]);
  await expect(sheetOf(page)).toContainText('Nothing is solid yet');
  await sheetOf(page).getByRole('combobox', { name: 'Top' }).selectOption('Solid');
  await expect(sheetOf(page)).toContainText('29 solid tiles');
  expect((await axeOn(page).analyze()).violations.map(({ id }) => id)).toEqual([]);
  await editor.button('Replace the level').click();

  const level = new LevelEditor(editor, SIZE);
  await level.settle();
  await editor.keys('Mod+a', 'Delete');
  await level.tool('Agent');
  await level.click([48, 48]);
  await level.tool('Target');
  await level.click([240, 48]);
  await editor.button('Done').click();
  await editor.keys('Shift+A', ':target', 'Enter', 'w', ':go to', 'Enter', 'w', ':mover', 'Enter');
  await expect(editor.status).toHaveText(/^Reached in [\d.]+ s, 0 contacts/);

  const { backdrop, images, scene } = await editor.savedProject();
  expect([backdrop.area, scene.tiles.rows]).toEqual([[0, 0, ...SIZE], ROWS]);
  const middle = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(image, -image.width / 2, -image.height / 2);
    return [...context.getImageData(0, 0, 1, 1).data];
  }, images[0].data.split(',')[1]);
  expect(middle).toEqual([0, 192, 128, 255]);
});

test('a click makes a kind of tile solid, a missing image can be added, and the choice outlasts a change of the map', async ({
  editor,
  page,
}) => {
  const oneLayer = (rows) => ['cellar.tmx', '', mapOf(layer('Ground', cellsOf(rows, 2, 1)))];
  await dropFiles(page, oneLayer(ROWS));
  await expect(sheetOf(page)).toContainText('Missing: set.png');
  const view = sheetOf(page).getByRole('img', { name: 'The level' });
  const { width, height } = await view.boundingBox();
  await view.click({ position: { x: width / 2, y: height / 2 - 20 } });
  await expect(sheetOf(page)).toContainText('29 solid tiles');
  await dropFiles(page, await tilesImage(page));
  await expect(sheetOf(page)).not.toContainText('Missing');
  await editor.button('Replace the level').click();
  await expect(editor.standing).toHaveText('Edited, draft kept');

  const changed = ROWS.with(1, '#.......#');
  await dropFiles(page, oneLayer(changed));
  await expect(sheetOf(page)).toContainText('Your choices from last time are kept');
  await editor.button('Replace the level').click();
  await expect.poll(async () => (await editor.savedProject()).scene.tiles.rows).toEqual(changed);
  await editor.button('Undo').click();
  await editor.expectOneUndo();
});

test("a folder's maps are offered, each with the files that it names", async ({ editor, page }, { outputDir }) => {
  const files = {
    'maps/a.tmx': twoLayers(ROWS, '<tileset firstgid="1" source="../sets/set.tsx"/>'),
    'maps/b.tmx': tmx(layer('Walls', [1, 1, 1, 1, 1, 1]), 'orientation="hexagonal"'),
    'sets/set.tsx': SHEET,
    'sets/set.png': (await tilesImage(page))[2],
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(`${outputDir}/game/${path}`), { recursive: true });
    writeFileSync(`${outputDir}/game/${path}`, content);
  }
  // Only the browser itself can make a drop that holds a folder.
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [`${outputDir}/game`], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  await expect(sheetOf(page).getByRole('combobox', { name: 'Top' })).toBeVisible();
  await expect(sheetOf(page)).not.toContainText(/missing/i);
  await sheetOf(page).getByRole('combobox', { name: 'File' }).selectOption('game/maps/b.tmx');
  await expect(sheetOf(page)).toContainText('"hexagonal"');
  await editor.keys('Escape');
  await expect(editor.button('Undo')).toBeDisabled();
});
