import { deflateSync, gzipSync } from 'node:zlib';
import { applyToPoint } from 'transformation-matrix';
import { expect, test } from 'vitest';
import { expectNear, times } from '../support.ts';
import { box, layer, objects, plain, property, read, sample, summaries, taken, tileset, tmx } from './levels.ts';

const IDS = [1, 0, 0, 2, 1, 1];
const ROWS = ['#..', '###'];
const BYTES = Buffer.from(Uint32Array.from(IDS).buffer);
const PACKED = {
  '': BYTES.toString('base64'),
  zlib: deflateSync(BYTES).toString('base64'),
  gzip: gzipSync(BYTES).toString('base64'),
  // Made by the zstd command.
  zstd: 'KLUv/SQYpQAAcAEAAgAAAAEAAAABAAAAAQAbwAI4c7fz',
};
const packedLayer = (compression, data) =>
  `<layer name="Walls"><data encoding="base64" compression="${compression}">\n   ${data}\n  </data></layer>`;
const json = (layers, more) => JSON.stringify({ width: 3, height: 2, tilewidth: 10, tileheight: 10, layers, ...more });
const rowsOf = async (...args) => (await taken(...args)).tiles?.rows;
const wallsOf = async (...args) => (await taken(...args)).walls.map(plain);
const [ACROSS, DOWN, DIAGONAL] = [0x80000000, 0x40000000, 0x20000000];
const withShape = (shape, id = 0) => `<tile id="${id}"><objectgroup>${shape}</objectgroup></tile>`;
const WEDGE = withShape('<object x="0" y="0"><polygon points="0,0 8,0 0,2"/></object>');

test.each([
  ['CSV', tmx(layer('Walls', '\n1,0,0,\n2,1,1\n'))],
  [
    'XML tiles',
    tmx(
      `<layer name="Walls"><data>${IDS.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('')}</data></layer>`,
    ),
  ],
  ['a JSON list', json([{ type: 'tilelayer', name: 'Walls', data: IDS }])],
  ...Object.entries(PACKED).flatMap(([compression, data]) => [
    [`XML base64 ${compression}`, tmx(packedLayer(compression, data))],
    [`JSON base64 ${compression}`, json([{ type: 'tilelayer', name: 'Walls', encoding: 'base64', compression, data }])],
  ]),
])('a layer in %s gives its tiles', async (_, map) => {
  expect((await taken(map)).tiles).toEqual({ size: 10, origin: [0, 0], rows: ROWS });
});

test('an infinite map is as large as its chunks, which may be left of its origin', async () => {
  const chunks =
    '<chunk x="-2" y="0" width="2" height="1">1,0</chunk><chunk x="2" y="1" width="2" height="1">0,1</chunk>';
  const inJson = [
    { x: -2, y: 0, width: 2, height: 1, data: [1, 0] },
    { x: 2, y: 1, width: 2, height: 1, data: [0, 1] },
  ];
  for (const map of [
    tmx(layer('Walls', chunks) + layer('Empty', ''), 'infinite="1"'),
    json([{ name: 'Walls', chunks: inJson }], { infinite: true }),
  ]) {
    expect((await read(map)).area).toEqual([-20, 0, 60, 20]);
    expect((await taken(map)).tiles).toEqual({ size: 10, origin: [-20, 0], rows: ['#.....', '.....#'] });
  }
});

test.each([
  ['not at all', 0, '10,0 18,0 10,2'],
  ['across', ACROSS, '20,0 12,0 20,2'],
  ['down', DOWN, '10,10 18,10 10,8'],
  ['diagonally', DIAGONAL, '10,0 10,8 12,0'],
  ['a quarter turn clockwise', DIAGONAL + ACROSS, '20,0 20,8 18,0'],
])("a tile's collision shape, flipped %s, is a wall", async (_, flags, points) => {
  expect(await wallsOf(tmx(tileset(WEDGE) + layer('Ground', [0, 1 + flags, 0, 2, 2, 2])))).toEqual([points]);
});

test('a collision box that fills its tile is a solid tile, a round one an obstacle, and a trigger nothing', async () => {
  const shapes = [
    '<object x="0.2" y="0" width="9.7" height="10.1"/>',
    '<object x="2" y="2" width="6" height="6"><ellipse/></object>',
    box('type="trigger"'),
  ];
  const { tiles, obstacles, walls } = await taken(
    tmx(tileset(shapes.map(withShape).join('')) + layer('Ground', [1, 2, 3, 0, 0, 1])),
  );
  expect([tiles.rows, walls]).toEqual([['#..', '..#'], []]);
  expectNear(obstacles[0].position, [15, 5], 0.01);
});

test('layers that line up are one grid, and one that does not becomes walls', async () => {
  const one = [1, 0, 0, 0, 0, 0];
  const map = tmx(`${layer('Walls', one)}<group name="Collision" offsetx="20" visible="0">
    ${layer('East', one, 'offsety="10"')}${layer('Askew', one, 'offsetx="3"')}</group>`);
  const { tiles, walls } = await taken(map);
  expect(tiles.rows).toEqual(['#....', '..#..', '.....']);
  expect(walls.map(plain)).toEqual(['23,0 33,0', '23,10 33,10', '23,0 23,10', '33,0 33,10']);
});

test('tiles that are not square become walls round their outline', async () => {
  const walls = await wallsOf(tmx(layer('Walls', [1, 1, 1, 1, 1, 1]), 'tileheight="4"'));
  expect(walls).toEqual(['0,0 30,0', '0,8 30,8', '0,0 0,8', '30,0 30,8']);
});

test('an isometric map comes in as seen from above', async () => {
  const map = tmx(layer('Walls', IDS), 'orientation="isometric" tilewidth="20"');
  expect([(await read(map)).area, await rowsOf(map)]).toEqual([[0, 0, 30, 20], ROWS]);
});

test.each([
  ['XML', 'sets/rock.tsx', tileset(`<tile id="1">${property('Collides', 'true')}</tile>`)],
  ['JSON', 'sets/rock.tsj', JSON.stringify({ tiles: [{ id: 1, properties: [{ name: 'solid', value: true }] }] })],
  ['the JSON of Tiled 1.0', 'rock.json', JSON.stringify({ tiles: {}, tileproperties: { 1: { collides: true } } })],
])('a tileset in a file of %s says which tiles are solid', async (_, path, content) => {
  const map = tmx(`<tileset firstgid="1" source="./${path.replace('/', '\\')}"/>${layer('Ground', IDS)}`);
  expect(await rowsOf(map, { [path]: content })).toEqual(['...', '#..']);
});

test('a missing tileset is named, and the walls still come in', async () => {
  const map = tmx(`<tileset firstgid="1" source="../rock.tsx"/>${layer('Walls', IDS)}`);
  expect((await read(map)).missing).toEqual(['../rock.tsx']);
  expect(await rowsOf(map)).toEqual(ROWS);
});

test('a tile object rises from its place, stretched, and a template lends what the object leaves out', async () => {
  const files = {
    'parts/crate.tx':
      '<template><tileset firstgid="1" source="../set.tsx"/><object name="crate" gid="1" width="20" height="10"/></template>',
    'set.tsx': tileset(WEDGE),
  };
  const map = tmx(
    objects(
      'Things',
      '<object template="parts/crate.tx" x="100" y="50"/>',
      '<object template="parts/crate.tx" x="0" y="50" height="30"/>',
    ),
  );
  expect(await wallsOf(map, files)).toEqual(['100,40 116,40 100,42', '0,20 16,20 0,26']);
  const centred = tmx(tileset('', 'objectalignment="center"') + objects('Walls', '<object gid="1" x="50" y="50"/>'));
  expect(await wallsOf(centred)).toEqual(['45,45 55,45 55,55 45,55']);
});

test("a tile's picture is found in its sheet, and a tall one rises from its cell", async () => {
  const set =
    '<tileset firstgid="1" tilewidth="10" tileheight="30" margin="1" spacing="2"><tileoffset x="4"/><image source="a/b.png"/></tileset>';
  const [{ stamp }] = (await read(tmx(set + layer('Trees', [5, 0, 0, 0, 0, 0])))).layers[0].grid.tiles;
  // An image of 36 pixels has three columns.
  expect([stamp.image, stamp.sourceIn(36), applyToPoint(stamp.placing, [0, 0])]).toEqual([
    'a/b.png',
    [13, 33, 10, 30],
    [4, -20],
  ]);
});

test.each(['tiled.tmx', 'tiled.tmj'])('%s gives its objects, through the offsets of its groups', async (file) => {
  const { walls, obstacles, paths, targets } = await taken(sample(file));
  expect(walls.map(plain)).toEqual([
    '115,20 115,84 83,84 83,20',
    '315,120 365,120 315,70',
    '15,20 47,20 47,52 15,52',
    '15,20 24,20 24,29 15,29',
  ]);
  expectNear(obstacles[0].position, [235, 140], 0.1);
  expect([paths.map(plain), targets]).toEqual([['15,220 115,220'], [{ id: 'exit', position: [515, 220] }]]);
  expect(await read(sample(file))).toMatchObject({ area: [0, 0, 640, 320], skipped: ['1 template object', '1 text'] });
});

const LINE = '<polyline points="0,0 5,5"/>';

test.each([
  ['a layer that says nothing', objects('Things', box(), box('name="goblin"')), ''],
  ['a layer named for collision, in any case', objects('COLLISIONS', box(), box('name="crate"')), '2 walls'],
  [
    'objects named as walls, among others',
    objects('Collision', box('name="Wall 3"'), box('name="zombie"'), box()),
    '1 wall',
  ],
  ['the same in a layer of any name', objects('Triggers', box('type="wall"'), box()), '1 wall'],
  ['a property of an object', objects('Things', box('', property('solid', 'true')), box()), '1 wall'],
  ['a property that says no', objects('Walls', box('', property('collides', 'false')), box()), '1 wall'],
  ['a property of a layer', objects('Things', property('collides', '1'), box()), '1 wall'],
  ['a type, which beats a name', objects('Events', box('name="Teleport to Route 6" type="event"', LINE)), ''],
  ['a name, where there is no type', objects('Things', box('name="guard route"', LINE)), '1 path'],
  ['a box with such a name', objects('Things', box('name="Route 6"')), ''],
  ['a trigger among walls', objects('Collision', box('class="Trigger"'), box()), '1 wall'],
  ['a door and a torch among walls', objects('Walls', box('name="door"'), box('name="Wall torch"'), box()), '1 wall'],
  [
    'a coin with a shape to be touched by',
    tileset(WEDGE) + objects('Things', box('gid="1" type="Coin"'), box('gid="1"')),
    '1 wall',
  ],
  [
    'such a shape, and a point, among triggers',
    tileset(WEDGE) + objects('Triggers', box('gid="1"'), box('', '<point/>')),
    '',
  ],
  ['a point for spawning', objects('Things', box('name="Spawn Point"', '<point/>')), '1 spawn area'],
  ['walls in the background', layer('bg_walls', IDS), ''],
  ['what blocks a path', layer('Path blockers', IDS), '4 solid tiles'],
  ['walls for some', layer('Enemy walls', IDS), '4 solid tiles'],
  ['boxes for spawning', objects('Spawns', box(), box()), '2 spawn areas'],
  ['tiles that only decorate walls', layer('Wall decorations', IDS), ''],
  ['tiles that picture a path', layer('Path', IDS), ''],
  ['a hidden layer', layer('collision', IDS, 'visible="0"'), '4 solid tiles'],
  ['tiles of the class Wall', tileset('<tile id="1" type="Wall"/>') + layer('Ground', IDS), '1 solid tile'],
  [
    'tiles that are not walkable',
    tileset(`<tile id="0">${property('isWalkable', 'false')}</tile>`) + layer('Ground', IDS),
    '3 solid tiles',
  ],
])('the first guess for %s', async (_, body, summary) => {
  expect(Object.values(await summaries(tmx(body)))).toEqual([summary]);
});

const chunkAt = (x) => `<chunk x="${x}" y="0" width="1" height="1">1</chunk>`;

test.each([
  ['a hexagonal map', tmx(layer('Walls', IDS), 'orientation="hexagonal"'), /orientation is "hexagonal"/],
  ['a staggered map', tmx(layer('Walls', IDS), 'orientation="staggered"'), /orientation is "staggered"/],
  ['a cut-off map', sample('tiled.tmj').slice(0, 500), /line \d+/],
  ['a word for a number', sample('tiled.tmx').replace('x="100"', 'x="left"'), /layers\.1\.layers\.0\.objects\.0\.x/],
  ['too few cells', tmx(layer('Walls', '1,1')), /layer "Walls".*has 2 cells, where its size needs 6/],
  ['a cell that is no number', tmx(layer('Walls', '1,1,1,1,x,1')), /column 1 and row 1 is "x"/],
  ['damaged data', tmx(packedLayer('zlib', PACKED.gzip)), /zlib data is damaged/],
  ['data that is cut short', tmx(packedLayer('zstd', PACKED.zstd.slice(0, 20))), /damaged/],
  ['an unknown compression', tmx(packedLayer('lzma', PACKED[''])), /compression is "lzma"/],
  [
    'data that unpacks to far more',
    tmx(packedLayer('zlib', deflateSync(Buffer.alloc(5e7)).toString('base64'))),
    /more cells/,
  ],
  ['too wide a map', tmx(packedLayer('zlib', 'x'), 'width="2049"'), /2,049 by 2 tiles, more than the limit/],
  ['chunks that are far apart', tmx(layer('A', chunkAt(0)) + layer('B', chunkAt(9000)), 'infinite="1"'), /9,001 by 1/],
  [
    'too many large layers',
    tmx(times(8, () => packedLayer('zlib', 'x')).join(''), 'width="2048" height="2048"'),
    /32,000,000 cells/,
  ],
])('%s is refused with the cause', async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('a broken tileset is named', async () => {
  const map = tmx(`<tileset firstgid="1" source="rock.tsx"/>${layer('Walls', IDS)}`);
  await expect(read(map, { 'rock.tsx': '<tileset' })).rejects.toThrow(/In "rock.tsx": It is not well-formed/);
});
