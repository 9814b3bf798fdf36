import { applyToPoint } from 'transformation-matrix';
import { expect, test } from 'vitest';
import { plain, read, summaries, taken } from './levels.ts';

const layerOf = (__identifier, more) => ({ __identifier, __cWid: 3, __cHei: 2, __gridSize: 10, ...more });
const levelOf = (identifier, ...layerInstances) => ({ identifier, pxWid: 30, pxHei: 20, layerInstances });
const defs = {
  layers: [
    {
      uid: 1,
      intGridValues: [
        { value: 1, identifier: 'walls' },
        { value: 2, identifier: 'water' },
      ],
    },
  ],
  tilesets: [{ uid: 2, identifier: 'Cave', tileGridSize: 10, enumTags: [{ enumValueId: 'Solid', tileIds: [7] }] }],
};
const projectOf = (...levels) => JSON.stringify({ defs, levels });
const GRID = layerOf('Collisions', { layerDefUid: 1, intGridCsv: [1, 2, 0, 1, 1, 0] });
const entity = (__identifier, more) => ({
  __identifier,
  px: [15, 20],
  __pivot: [0.5, 1],
  width: 10,
  height: 10,
  ...more,
});
const tile = (t, px, f = 0) => ({ t, px, src: [10, 0], f });

test('the values of an IntGrid that are named as walls are solid, and others can be chosen', async () => {
  const project = projectOf(levelOf('One', GRID));
  expect((await taken(project)).tiles.rows).toEqual(['#..', '##.']);
  expect((await taken(project, {}, { Collisions: { kinds: { water: 'solid' } } })).tiles.rows).toEqual(['##.', '##.']);
});

test('tiles are solid by their tags, and those of an auto-layer are only pictures', async () => {
  const art = { __tilesetDefUid: 2, __tilesetRelPath: 'art/cave.png' };
  const project = projectOf(
    levelOf(
      'One',
      layerOf('Walls', { ...art, __pxTotalOffsetY: -5, autoLayerTiles: [tile(7, [10, 0], 1)] }),
      layerOf('Floor', { ...art, gridTiles: [tile(7, [20, 10]), tile(3, [0, 0])] }),
    ),
  );
  expect(await summaries(project)).toEqual({ Floor: '1 solid tile' });
  const [stamp] = (await read(project)).layers.at(-1).stamps;
  expect([stamp.image, applyToPoint(stamp.placing, [0, 0])]).toEqual(['art/cave.png', [20, -5]]);
});

test('an entity stands on its pivot, is solid by a tag or a field, and its list of points is a path', async () => {
  const entityInstances = [
    entity('Crate', { __tags: ['solid'] }),
    entity('Gate', { px: [5, 10], fieldInstances: [{ __identifier: 'collides', __value: true }] }),
    entity('Mob', { fieldInstances: [{ __identifier: 'patrol', __value: [{ cx: 2, cy: 0 }] }] }),
  ];
  const { walls, paths } = await taken(projectOf(levelOf('One', layerOf('Entities', { entityInstances }))));
  expect(walls.map(plain)).toEqual(['10,10 20,10 20,20 10,20', '0,0 10,0 10,10 0,10']);
  expect(paths.map((path) => [path.id, plain(path)])).toEqual([['Mob-patrol', '15,15 25,5']]);
});

test('a level is chosen by name, in any world, and may be in a file of its own', async () => {
  const apart = { identifier: 'Two', layerInstances: null, externalRelPath: 'game/Two.ldtkl' };
  const project = JSON.stringify({ defs, worlds: [{ identifier: 'Cave', levels: [levelOf('One'), apart] }] });
  const files = { 'game/Two.ldtkl': JSON.stringify(levelOf('Two', GRID)) };
  expect((await read(project)).levels).toEqual({ all: ['Cave/One', 'Cave/Two'], read: 'Cave/One' });
  expect((await read(project, files, 'Cave/Two')).layers.map(({ name }) => name)).toEqual(['Collisions']);
  expect(await read(project, {}, 'Cave/Two')).toMatchObject({ layers: [], missing: ['game/Two.ldtkl'] });
});

test.each([
  [projectOf(), /no levels/],
  [projectOf(levelOf('One', { ...GRID, intGridCsv: [1] })), /layer "Collisions".*1 cells, where its size needs 6/],
  [projectOf(levelOf('One', { ...GRID, __cWid: 5000 })), /limit of 2,048 a side/],
  [projectOf(levelOf('One', { ...GRID, __gridSize: 'big' })), /level "One".*layerInstances\.0\.__gridSize/],
])('a broken project is refused with the cause: %#', async (project, message) => {
  await expect(read(project)).rejects.toThrow(message);
});
