import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileBrain } from '../../src/compiler/compile-brain.ts';
import { createSimulation } from '../../src/index.ts';
import { printJavaScript } from '../../src/runtime/backends/print-javascript.ts';
import { scheduleOf } from '../../src/runtime/backends/routine.ts';
import { fullScene } from '../../src/scene/defaults.ts';
import { randomProject } from '../random-project.ts';
import {
  agentsAfter,
  at,
  brainOf,
  expectNear,
  firstSteering,
  from,
  lengthOf,
  mix,
  most,
  named,
  node,
  projectOf,
  seeded,
  times,
} from '../support.ts';

const scene = fullScene({});
const programOf = (nodes) => compileBrain(brainOf('main', nodes), scene).think;
const searchesIn = (nodes) =>
  printJavaScript(scheduleOf(programOf(nodes))).match(/find(Points|Circles)\(/g)?.length ?? 0;
const one = { agents: [at([0, 0])] };

test('three flock rules cost one search', () => {
  const rules = ['separation', 'alignment', 'cohesion'].map((type) => node(type));
  expect(searchesIn([...rules, ...mix({ separation: 1, alignment: 1, cohesion: 1 })])).toBe(1);
});

test("a reduction that needs another's result runs in a later pass", () => {
  const nodes = [
    node('neighbours'),
    node('separation', { neighbours: from('neighbours.neighbours'), distance: from('neighbours.count') }),
  ];
  expect(searchesIn(nodes)).toBe(2);
  // Two neighbours make the distance 2, so the one at 0.5 pushes with three quarters of the max speed.
  expectNear(firstSteering(nodes, { maxSpeed: 4, agents: [at([0, 0]), at([0.5, 0]), at([0, 30])] }), [-3, 0]);
});

test('what does not reach the Mover is dropped, faults and all', () => {
  const stray = [node('avoid'), node('wander'), named('odd', 'no-such-type')];
  const push = node('weight', { force: [1, 2] });
  expect(programOf([...stray, push]).terms).toHaveLength(programOf([push]).terms.length);
  expectNear(firstSteering([...stray, push], one), [1, 2]);
});

test('a node with two wires out advances once', () => {
  const twice = [node('wander'), node('sum', { forces: [from('wander'), from('wander')] })];
  expect(agentsAfter(60, projectOf(twice, one))).toEqual(
    agentsAfter(60, projectOf([node('wander'), ...mix({ wander: 2 })], one)),
  );
});

test('changing a number keeps the compiled function, and changing a wire does not', () => {
  const compiled = (inputs) => compileBrain(brainOf('main', [node('cruise'), node('weight', inputs)]), scene);
  const byDefault = compiled({ force: from('cruise') });
  const heavier = compiled({ force: from('cruise'), weight: 7 });
  expect(heavier.think).toBe(byDefault.think);
  expect(heavier.constants).toContain(7);
  expect(compiled({ force: [1, 1] }).think).not.toBe(byDefault.think);
});

test("no user's text reaches the code", () => {
  const nodes = [named('secretId', 'wander', {}, { label: 'secret */', stream: 'secret");throw 1;//' })];
  expect(printJavaScript(scheduleOf(programOf(nodes)))).not.toMatch(/secret/);
});

test("ids that are JavaScript's own words work", () => {
  const ids = ['constructor', 'class', 'toString', 'hasOwnProperty'];
  const nodes = ids.map((id, index) =>
    named(id, 'weight', { force: index ? from(ids[index - 1]) : [1, 0], weight: 2 }),
  );
  expectNear(firstSteering(nodes, one), [16, 0]);
});

test('huge brains do not overflow the stack: a long chain, a chain of choices, and a wide sum', () => {
  const chain = (type, input, start) =>
    times(4999, (index) => named(`n${index}`, type, { [input]: index ? from(`n${index - 1}`) : start }));
  expectNear(firstSteering(chain('weight', 'force', [3, 4]), one), [3, 4]);
  expectNear(firstSteering(chain('seek', 'target', [3, 4]), one), [72, 96]);
  const wanders = times(1500, (index) => named(`n${index}`, 'wander', { jitter: 0 }));
  expectNear(firstSteering([...wanders, node('sum', { forces: wanders.map(({ id }) => from(id)) })], one), [
    1500 * 120,
    0,
  ]);
});

test('random valid graphs compile, and keep every agent finite', () => {
  const property = fc.property(randomProject, (project) => {
    const simulation = createSimulation(project);
    simulation.step(20);
    for (const { position, velocity, heading, steering } of [
      ...simulation.agents('us'),
      ...simulation.agents('them'),
    ]) {
      expect([...position, ...velocity, ...steering].every(Number.isFinite)).toBe(true);
      expect(lengthOf(heading)).toBeCloseTo(1);
    }
  });
  fc.assert(property, seeded(300));
});

test('a large brain is cut into functions that V8 will optimise, and gives the sum of its behaviours', () => {
  const nodes = times(60, (index) => named(`roam${index}`, 'wander'));
  const all = [...nodes, ...mix(Object.fromEntries(nodes.map(({ id }) => [id, 1])))];
  const functions = printJavaScript(scheduleOf(programOf(all))).split(/\bfunction /);
  expect(functions.length).toBeGreaterThan(4);
  expect(most(functions.map(({ length }) => length))).toBeLessThan(60_000);
  const group = { agents: [at([0, 0])] };
  const alone = nodes.map((one) => firstSteering([one], group));
  expectNear(
    firstSteering(all, group),
    [0, 1].map((axis) => alone.reduce((total, force) => total + force[axis], 0)),
  );
});

test("what only one side of a choice needs is worked out only there, even if a vector's x and y both need it", () => {
  const code = printJavaScript(scheduleOf(programOf([node('separation')])));
  expect(code.indexOf('agents_key[item')).toBeGreaterThan(code.indexOf('} else {', code.lastIndexOf('continue')));
});
