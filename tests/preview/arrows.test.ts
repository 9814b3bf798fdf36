import { expect, test } from 'vitest';
import { sceneSvg } from '../../src/drawing/trail-svg.ts';
import { forceArrow, forceFigures, velocityFigures } from '../../src/preview/inspect/arrows.ts';
import { fullScene } from '../../src/scene/defaults.ts';

const thought = { maxForce: 400, maxSpeed: 100, velocity: [100, 0] };
const basis = { thought, origin: [10, 10], pixel: 2, magnification: 1, colors: { floor: 'white', soft: 'grey' } };
const textsOf = (figures) => figures.flatMap(({ text }) => text ?? []);

test('the max force is 60 pixels at any zoom, and a longer arrow is cut and says its length', () => {
  expect(forceArrow(basis, [0, 400])).toEqual({ tip: [10, 130], isCut: false });
  expect(forceArrow({ ...basis, pixel: 0.5 }, [200, 0]).tip).toEqual([25, 10]);
  expect(forceArrow(basis, [0, 4000])).toEqual({ tip: [10, 190], isCut: true });
  expect([400, 4000].map((force) => textsOf(forceFigures(basis, [0, force], { color: 'red', width: 3 })))).toEqual([
    [],
    ['4000'],
  ]);
});

test("the triangle's sides are named", () => {
  expect(textsOf(velocityFigures(basis, { desired: [0, 100], color: 'red' }))).toEqual([
    'velocity',
    'desired',
    'difference',
  ]);
});

test('a label stays text in an SVG', () => {
  const figures = forceFigures(basis, [0, 9], { color: '"><x', width: 3 }, '</text><script>');
  const view = { left: 0, top: 0, right: 9, bottom: 9 };
  const svg = sceneSvg({
    title: '<t>',
    scene: fullScene({}),
    obstacles: [],
    view,
    pixel: 1,
    layers: new Map([['a', figures]]),
  });
  expect(svg).not.toMatch(/<script|<x|<t>/);
  expect(svg).toContain('&#60;script&#62; 9</text>');
});
