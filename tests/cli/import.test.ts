// These run the built command, as `npm test` leaves it.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parseProject } from '../../src/index.ts';
import { workshop } from '../export/tools.ts';
import { layer, property, tileset, tmx } from '../import/levels.ts';
import { example, exampleText } from '../support.ts';

const shop = workshop();
const importing = (...args) =>
  spawnSync(process.execPath, [resolve('dist/library/cli/main.js'), 'import', ...args], {
    cwd: shop.path(''),
    encoding: 'utf8',
  });
const twoLayers = (top) => tmx(layer('Bottom', [1, 1, 1, 1, 1, 1]) + layer('Top', top));
shop.write('plain.tmx', twoLayers([1, 0, 0, 0, 0, 0]));

test('it prints a project, and says what it took from each layer and from the tileset beside the map', () => {
  shop.write('sets/rock.tsx', tileset(`<tile id="1">${property('collides', 'true')}</tile>`));
  shop.write(
    'maps/cave.tmx',
    tmx(`<tileset firstgid="1" source="../sets/rock.tsx"/>${layer('Ground', [1, 2, 1, 1, 1, 1])}`),
  );
  const { status, stdout, stderr } = importing('maps/cave.tmx');
  expect([status, stderr]).toEqual([0, 'maps/cave.tmx: "Ground": 1 solid tile\n']);
  expect(parseProject(stdout)).toMatchObject({
    problems: [],
    project: { name: 'cave', scene: { size: [30, 20], tiles: { rows: ['.#.', '...'] } } },
  });
});

test('the layers that were named once are solid when the map is imported again', () => {
  shop.write('rodent.json', exampleText('rodent'));
  shop.write('changing.tmx', twoLayers([1, 0, 0, 0, 0, 0]));
  shop.write('game.json', importing('changing.tmx', '--into', 'rodent.json', '--solid', 'top').stdout);
  shop.write('changing.tmx', twoLayers([0, 0, 0, 1, 0, 0]));
  const { brains, scene } = JSON.parse(importing('changing.tmx', '--into', 'game.json').stdout);
  expect([brains, scene.tiles.rows]).toEqual([example('rodent').brains, ['...', '#..']]);
});

test('a map whose solid layer has been renamed does not quietly lose its walls', () => {
  shop.write('renamed.tmx', tmx(layer('Walls', [1, 0, 0, 0, 0, 0])));
  shop.write('renamed.json', importing('renamed.tmx').stdout);
  shop.write('renamed.tmx', tmx(layer('Stone', [1, 0, 0, 0, 0, 0])));
  expect(importing('renamed.tmx', '--into', 'renamed.json')).toMatchObject({ status: 2, stdout: '' });
});

test.each([
  [['plain.tmx'], 2, /"Bottom": left out\n.*"Top": left out\n.*--solid/],
  [['plain.tmx', '--solid', 'Tpo'], 2, /no layer "Tpo".*"Top"/],
  [['plain.tmx', '--level', 'One'], 2, /only for an LDtk project/],
  [['plain.tmx', '--into', 'none.json'], 1, /^none.json: error: There is no such file/],
  [['none.tmx'], 1, /^none.tmx: error: There is no such file/],
])('%j prints nothing, and exits with %i', (args, status, message) => {
  expect(importing(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
});
