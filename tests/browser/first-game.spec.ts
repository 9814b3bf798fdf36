// Follows docs/first-game.md, with the game's page as it is printed there.
import { readFileSync } from 'node:fs';
import { expect, test } from './editor.ts';

const GAME_PAGE = /```html\n(.*?)```/s.exec(readFileSync('docs/first-game.md', 'utf8'))[1];

test('guards in the imported cellar catch the thief in the small game', async ({ editor, page, address }) => {
  await editor.openExample('Guards and a thief');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), editor.menu('Scene', 'Import a level…')]);
  await chooser.setFiles(['docs/levels/cellar.tmx', 'docs/levels/cellar.png']);
  await editor.button('Replace the level').click();
  await editor.button('Done').click();
  const { text } = await editor.save();
  expect(JSON.parse(text).scene.paths).toMatchObject([{ id: 'round', points: { 0: [90, 90] } }]);

  await page.route('**/game/', (route) => route.fulfill({ contentType: 'text/html', body: GAME_PAGE }));
  await page.route('**/game/guards.json', (route) => route.fulfill({ body: text }));
  await page.route('**/game/node_modules/scurry-steering/dist/scurry-steering.js', (route) =>
    route.fulfill({ path: 'dist/scurry-steering.js' }),
  );
  await page.goto(`${address}game/`);
  const wallsColor = () =>
    page.locator('canvas').evaluate((canvas) => [...canvas.getContext('2d').getImageData(5, 5, 1, 1).data]);
  await expect.poll(wallsColor).toEqual([0x7b, 0x73, 0x70, 0xff]);
  // The thief steps into the hall, which is on the guards' round.
  await page.keyboard.down('ArrowUp');
  await expect(page.locator('p')).toContainText(/Times caught: [1-9]/, { timeout: 60_000 });
});

test('a map whose objects have other names says which groups it will add', async ({ editor, page }) => {
  await editor.openExample('Guards and a thief');
  const map = readFileSync('docs/levels/cellar.tmx', 'utf8').replace('guard spawn', 'enemy spawn');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), editor.menu('Scene', 'Import a level…')]);
  await chooser.setFiles({ name: 'crypt.tmx', mimeType: 'text/xml', buffer: Buffer.from(map) });
  await expect(page.getByRole('dialog')).toContainText('will add 1 group like "guards": "enemy".');
  await expect(page.getByRole('dialog')).toContainText('belong to single agents stay where they are');
});
