import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSimulation, parseProject } from '../../src/index.ts';
import { builtAndRebuilt, REBUILT } from '../rebuilt.js';
import { agentsAfter, at, expectNear, from, named, node, projectOf, seeded } from '../support.ts';
import { firstValue } from './probe.ts';

const near = (value) =>
  Array.isArray(value) ? value.map(near) : typeof value === 'number' ? expect.closeTo(value, 10) : value;

test.each([
  ['add.result', { a: [1, 2], b: 10 }, [11, 12]],
  ['subtract.result', { a: 5, b: 7 }, -2],
  ['multiply.result', { a: 3, b: [1, -2] }, [3, -6]],
  ['divide.result', { a: [6, 6], b: [3, 0] }, [2, 0]],
  ['minimum.result', { a: 2, b: -1 }, -1],
  ['maximum.result', { a: [2, -5], b: -1 }, [2, -1]],
  ['vector.vector', { x: 1, y: 2 }, [1, 2]],
  ['split.y', { vector: [1, 2] }, 2],
  ['length.length', { value: [3, -4] }, 5],
  ['length.length', { value: -2 }, 2],
  ['direction.vector', { vector: [3, 4], length: 10 }, [6, 8]],
  ['direction.vector', {}, [0, 0]],
  ['dot.result', { a: [1, 2], b: [3, 4] }, 11],
  ['rotate.vector', { vector: [2, 0] }, [0, 2]],
  ['angle-between.angle', { a: [0, 1], b: [1, 1] }, -45],
  ['angle-between.angle', { a: [1, 0], b: [-1, 0] }, 180],
  ['limit.vector', { vector: [30, 40], length: 5 }, [3, 4]],
  ['mix.result', { a: [0, 10], b: 20, share: 0.25 }, [5, 12.5]],
  ['mix.result', { a: 1, b: 2, share: 7 }, 2],
  ['clamp.result', { value: [-3, 0.5] }, [0, 0.5]],
  ['remap.result', { value: 150, fromStart: 200, fromEnd: 0, toStart: 1, toEnd: 5 }, 2],
  ['remap.result', { value: 500 }, 1],
  ['curve.result', { value: 0.3 }, 0.3],
  [
    'curve.result',
    {
      value: 0.75,
      points: [
        [0.2, 0],
        [0.5, 1],
        [1, 0.5],
      ],
    },
    0.75,
  ],
  [
    'curve.result',
    {
      value: -4,
      points: [
        [0.2, 0.3],
        [0.5, 1],
      ],
    },
    0.3,
  ],
  [
    'curve.result',
    {
      value: 0.5,
      points: [
        [0, 0],
        [0.5, 0],
        [0.5, 1],
        [1, 1],
      ],
    },
    1,
  ],
  ['compare.result', { a: 1, b: 1 }, false],
  ['compare.result', { a: 1, is: 'at most', b: 1 }, true],
  ['compare.result', { a: 2, is: 'above', b: 1 }, true],
  ['and.result', { b: false }, false],
  ['or.result', { b: true }, true],
  ['not.result', {}, true],
  ['switch.result', { condition: true, yes: 1, no: [5, 5] }, [1, 1]],
  ['match-velocity.force', { desired: [2, 0] }, [120, 0]],
  ['distance.distance', { target: [3, 4] }, 5],
  ['distance.distance', {}, 1e9],
  ['target-parts.position', { target: [3, 4] }, [3, 4]],
  ['target-parts.exists', {}, false],
  ['self.side', {}, [0, 1]],
  ['body.maxForce', {}, 400],
])('%s of %j is %j', (port, inputs, expected) => {
  expect(firstValue(port, [node(port.split('.')[0], inputs)])).toEqual(near(expected));
});

const formula = (text, inputs) => firstValue('formula.result', [node('formula', { formula: text, ...inputs })]);

test.each([
  ['speed / max(distance, 1)', { speed: 6, distance: 0.5 }, 6],
  ['1 + 2 * 3 - -4 % 3', {}, 5],
  ['2e3 + .5', {}, 2000.5],
  ['vec(pow(a, 1 + 2), pow(a, -2))', { a: -2 }, [-8, 0.25]],
  ['vec(pow(-4, 0.5), pow(a, a))', { a: 0 }, [0, 1]],
  ['vec(round(1.5) + ceil(-1.5), tan(45) + atan2(1, -1))', {}, [1, 136]],
  ['cross(vec(2, 0), vec(0, 3)) + PI - pi', {}, 6],
  ['pow(-2, 3) + sqrt(-1) + 1 / 0', {}, -8],
  ['x > 1 && !(x == 3) ? vec(x, 0) : -1', { x: 2 }, [2, 0]],
  ['v.x * v . y + length(v) + sign(-2)', { v: [3, 4] }, 16],
  ['rotate(limit(v, 1), 90)', { v: [5, 0] }, [0, 1]],
  ['constructor + max * class', { constructor: 1, max: 2, class: 3 }, 7],
  ['sin(30) >= 0.4', {}, true],
])('the formula %s', (text, inputs, expected) => {
  expect(formula(text, inputs)).toEqual(near(expected));
});

test("exp, log, pow and angle agree with the platform's own", () => {
  const within = (actual, expected) =>
    expect(Math.abs(actual - expected)).toBeLessThanOrEqual(1e-12 * Math.max(Math.abs(expected), 1e-3));
  const number = (min, max) => fc.double({ min, max, noNaN: true });
  const check = (x, big, [across, down]) => {
    within(formula('exp(x)', { x }), Math.exp(x));
    within(formula('log(x)', { x: big }), Math.log(big));
    within(formula('pow(x, 0.3)', { x: big }), big ** 0.3);
    within(formula('angle(v)', { v: [across, down] }), (Math.atan2(down, across) * 180) / Math.PI);
  };
  fc.assert(
    fc.property(number(-200, 200), number(1e-300, 1e300), fc.tuple(fc.integer(), fc.integer()), check),
    seeded(60),
  );
});

test.each([
  ['speed / (distance', 'Column 18: Unclosed ('],
  ['2 * maks(a, b)', 'Column 5: There is no function "maks". Did you mean "max"?'],
  ['a and b', 'Column 3: For and, or and not, write &&, || and !.'],
  ['smoothstep(a)', 'Column 1: There is no function "smoothstep". There are abs,'],
  ['1 + min(a)', 'Column 5: min takes 2 values, and not 1.'],
  ['a + x ^ 2', 'Column 7: There is no operator ^. For a power, write pow(x, 2).'],
  ['1 + dot(vec(1, 2), b)', 'Column 20: This is a number, where a vector is needed.'],
  ['0,5', 'Column 3: An operator is missing before this. A decimal is written with a point.'],
  ['', 'Column 1: The formula is empty.'],
  ['a + "b"', 'Column 5: That is not a number.'],
  ['globalThis.process.exit(1)', 'Column 1: Only a function can be called'],
  ['1 + __proto__', 'Column 5: "__proto__" cannot be a name.'],
  ['('.repeat(501), 'Column 501: A formula has at most 500 characters.'],
])('the formula %s is refused', (text, message) => {
  const { problems } = parseProject(
    JSON.stringify(projectOf([node('formula', { formula: text }), node('cruise')], {})),
  );
  expect(problems.map((problem) => problem.message)).toEqual([
    expect.stringContaining(`node formula, input formula: ${message}`),
  ]);
});

test('maths takes its type from what it is fed, and a misfit is named', () => {
  const projectWith = (b) =>
    projectOf([node('add', { b }), node('weight', { force: from('add.result') })], { agents: [at([0, 0])] });
  expect(agentsAfter(1, projectWith([1, 2]))[0].steering).toEqual([1, 2]);
  expect(() => createSimulation(projectWith(1))).toThrow(/node weight, input force: .* this wire carries a number/);
  expect(() => createSimulation(projectWith([1, 2])).set('main.add.b', 1)).toThrow(/this wire carries a number/);
});

test('muted maths passes on its first input of the same type', () => {
  expect(firstValue('m.result', [named('m', 'multiply', { a: 2, b: [3, 4] }, { muted: true })])).toEqual([3, 4]);
});

test.each(REBUILT)('%s from parts matches the built-in one', (type) => {
  const [built, rebuilt] = builtAndRebuilt(type, 60).map((project) => agentsAfter(30, project));
  for (const [index, { steering }] of built.entries()) expectNear(rebuilt[index].steering, steering, 1e-6);
  expect(built.filter(({ steering }) => steering[0] !== 0).length).toBeGreaterThan(50);
});

test.each([
  [{}, true],
  [{ obstacles: [{ position: [50, 9], radius: 10 }] }, false],
  [
    {
      obstacles: [
        { position: [50, 11], radius: 10 },
        { position: [120, 0], radius: 10 },
      ],
    },
    true,
  ],
  [
    {
      walls: [
        {
          points: [
            [50, -5],
            [60, 90],
          ],
        },
      ],
    },
    false,
  ],
  [
    {
      walls: [
        {
          points: [
            [50, 1],
            [60, 90],
          ],
        },
        {
          points: [
            [-9, -9],
            [-9, 9],
          ],
        },
      ],
    },
    true,
  ],
])('line of sight in %j is %s', (scene, expected) => {
  expect(firstValue('line-of-sight.visible', [node('line-of-sight', { target: [100, 0] })], 1, undefined, scene)).toBe(
    expected,
  );
});

test('the nearest obstacle is the one with the nearest surface', () => {
  const obstacles = [
    { position: [30, 0], radius: 4 },
    { position: [0, 60], radius: 44 },
  ];
  expect(firstValue('nearest-obstacle.gap', [node('nearest-obstacle')], 1, undefined, { obstacles })).toBe(10);
});

test('a broken formula is the only node that is blamed', () => {
  const nodes = [node('formula', { formula: 'vec(1, 2' }), node('match-velocity', { desired: from('formula.result') })];
  expect(parseProject(JSON.stringify(projectOf(nodes, {}))).problems).toMatchObject([
    { message: expect.stringContaining('Column') },
  ]);
});
