import { expect, test } from 'vitest';
import { mappedScenery } from '../../src/graph/level/scenery.ts';
import { kindsOf } from '../../src/import/choices.ts';
import { Taking } from '../../src/import/taking.ts';
import { between, distanceToChain, expectNear, most, times } from '../support.ts';
import { plain, read, sample, summaries } from './levels.ts';

/** With all solid that the file does not name as something else. */
async function wholly(content) {
  const level = await read(content);
  const solidKinds = (layer) => layer.things.filter(({ guess }) => guess === 'none').map(({ kind }) => [kind, 'solid']);
  const choices = level.layers.map((layer) => [layer.name, { kinds: Object.fromEntries(solidKinds(layer)) }]);
  const { walls, obstacles, paths } = new Taking(level, Object.fromEntries(choices));
  return { ...level, size: level.area.slice(2), scenery: { walls, obstacles, paths } };
}

const levelOf = (file) => wholly(sample(file));
const svg = (body) => `<svg viewBox="0 0 100 100">${body}</svg>`;

function expectCircles(obstacles, circles, within) {
  expect(obstacles).toHaveLength(circles.length);
  for (const [index, [x, y, radius]] of circles.entries()) {
    expectNear(obstacles[index].position, [x, y], within);
    expect(Math.abs(obstacles[index].radius - radius)).toBeLessThan(within);
  }
}

test("Inkscape's millimetres, nested transforms, clones and curves come out in metres", async () => {
  const { scenery, size, metresPerPixel, skipped } = await levelOf('inkscape.svg');
  const { walls, obstacles, paths } = mappedScenery(scenery, metresPerPixel, [0, 0]);
  expectNear(
    size.map((side) => side * metresPerPixel),
    [8, 4],
  );
  expect(walls.map(plain)).toEqual(['2,0.5 2,2.5 3,2.5']);
  expectCircles(
    obstacles,
    [
      [5, 1, 0.3],
      [6, 2.75, 0.15],
    ],
    0.001,
  );
  const onCurve = times(51, (step) => step / 50).map((t) => [1 + 2 * t * t * (3 - 2 * t), 3.5 - 3 * t * (1 - t)]);
  expect(paths.map(({ id }) => id)).toEqual(['Wachter']);
  expect(most(onCurve.map((point) => distanceToChain(point, paths[0])))).toBeLessThan(0.004);
  expect(skipped).toEqual(['1 text', '1 hidden item']);
});

test("Figma's background is left out, its circle that is a path is an obstacle, and names choose the rest", async () => {
  const { scenery, size, metresPerPixel, skipped } = await levelOf('figma.svg');
  const [turned, rounded, ring, ...lines] = scenery.walls;
  expect([size, metresPerPixel, skipped]).toEqual([[800, 600], undefined, ['1 page background']]);
  expect([plain(turned), turned.closed]).toEqual(['100,100 100,300 50,300 50,100', true]);
  expect(distanceToChain([500, 400], rounded)).toBeCloseTo(20 * (Math.SQRT2 - 1), 0);
  expect(most(ring.points.map((point) => Math.abs(between(point, [650, 150]) - 100)))).toBeLessThan(0.1);
  expect(lines.map(plain)).toEqual(['10,590 200,590 200,500', '260,500 260,590 400,590']);
  expectCircles(scenery.obstacles, [[400, 200, 50]], 0.1);
  expect(scenery.paths).toEqual([
    {
      id: 'Guard-path',
      points: [
        [20, 20],
        [780, 20],
        [780, 580],
      ],
    },
  ]);
});

test("Illustrator's entities, classes, symbols and shifted page are read", async () => {
  const { scenery, size, skipped } = await levelOf('illustrator.svg');
  expect(size).toEqual([600, 400]);
  expect(scenery.walls.map(plain)).toEqual([
    '0,0 600,0 600,400 0,400',
    '100,100 200,100 200,150.5',
    '300,100 300,200',
    '400,100 450,99.5 450.5,149.5',
  ]);
  expect(scenery.paths).toMatchObject([{ id: 'Dog-route', closed: true }]);
  expectCircles(scenery.obstacles, [[500, 300, 20]], 0.1);
  expect(skipped).toEqual(['1 embedded object', '2 hidden items', '1 image', '1 script']);
});

test('a file opens the same as UTF-16, with CRLF and a blank first line', async () => {
  const text = `\ufeff\r\n${sample('inkscape.svg').replaceAll('\n', '\r\n')}`;
  expect(await read(Buffer.from(text, 'utf16le'))).toEqual(await read(sample('inkscape.svg')));
});

test('what is off the page makes the level larger, and a shape that cannot be read is only skipped', async () => {
  const { scenery, size, skipped } = await wholly(
    svg(
      '<path d="M-50 0H50"/><path d="M0 0 oops"/><rect width="x" height="5"/><g transform="wobble(3)"/><use href="other.svg#a"/>',
    ),
  );
  expect([scenery.walls.map(plain), size]).toEqual([['-50,0 50,0'], [150, 100]]);
  expect(skipped).toEqual(['2 unreadable shapes', '1 unreadable transform', '1 outside or broken link']);
});

const doubling = times(
  30,
  (level) => `<g id="g${level + 1}"><use href="#g${level}"/><use href="#g${level}"/></g>`,
).join('');

test.each([
  ['a cut-off SVG', sample('figma.svg').slice(0, 500), /not well-formed XML.*line \d+/],
  ['a web page', '<html></html>', /not an SVG, a Tiled map or an LDtk project/],
  ['an SVG of text alone', svg('<text>Hi</text>'), /no tiles or shapes.*1 text/],
  ['a compressed SVG', new Uint8Array([0x1f, 0x8b, 8, 0]), /plain SVG/],
  ['a clone of itself', svg('<g id="a"><use href="#a"/></g>'), /holds itself/],
  ['clones that double thirty times', svg(`<g id="g0"/>${doubling}`), /500,000 elements/],
  ['too many points', svg(`<path d="M0 0${'c0 90 90 90 0 0'.repeat(30_000)}"/>`), /1,000,000 points/],
  ['endless nesting', svg('<g>'.repeat(100_000)), /nested/],
])('%s is refused with the cause', async (_name, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('names that a program made up choose nothing, and those that a person gave keep their numbers', async () => {
  const { scenery, skipped } = await wholly(
    svg(`<g id="Patrol level"><path d="M0 0H100V100H0Z"/><path id="Path Copy" d="M1 1H9"/><path opacity="0" d="M1 1H9"/>
      <path class="patrol" d="M1 2H9"/><path id="route 2" d="M1 3H9"/></g>`),
  );
  expect([scenery.walls.length, scenery.paths.map(({ id }) => id)]).toEqual([1, ['Patrol-level', 'route-2']]);
  expect(skipped).toEqual(['1 page background', '1 hidden item']);
});

const line = (attributes = '') => `<path d="M1 1H9" ${attributes}/>`;

test('in a floor plan only what is named as walls is solid', async () => {
  const plan =
    svg(`<g id="Page"><g id="A-WALL">${line()}</g><g id="Furniture">${line()}<g id="Wall lamp">${line()}</g></g>
    <g id="Upstairs">${line()}<g id="walls">${line()}${line()}</g></g>${line()}</g>`);
  expect(await summaries(plan)).toEqual({ 'A-WALL': '1 wall', Furniture: '', Upstairs: '2 walls', Page: '' });
});

test('in a group of walls all is solid but the doors, though one wall is named', async () => {
  const plan = svg(
    `<g id="Walls">${line('id="outer_wall"')}${line()}<g id="Door">${line()}</g></g>${line('class="solid"')}`,
  );
  expect(await summaries(plan)).toEqual({ Walls: '2 walls', 'Not in a group': '' });
});

test('shapes with no names are of a kind with those that are painted alike, and none is solid', async () => {
  const plan = svg(`<g stroke="#000" stroke-width="4">${line()}${line()}</g>${line('fill="red"')}`);
  const [layer] = (await read(plan)).layers;
  expect(kindsOf(layer).map(({ name, count }) => [name, count])).toEqual([
    ['stroke #000, 4 wide', 2],
    ['fill red', 1],
  ]);
  expect(await summaries(plan)).toEqual({ 'Not in a group': '' });
});

test('art of many pieces can be read, but not made solid', async () => {
  const art = svg(`<path d="M0 0${'h1v1'.repeat(60_000)}"/>`);
  expect(await summaries(art)).toEqual({ 'Not in a group': '' });
  await expect(wholly(art)).rejects.toThrow(/100,000/);
});
