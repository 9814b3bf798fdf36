import { expect, test } from 'vitest';
import ownNodes from '../../docs/own-nodes.js';
import { createSimulation, defineNode, expr, input, parseProject, registerNodes } from '../../src/index.ts';
import { at, firstSteering, node, projectOf } from '../support.ts';

const still = { agents: [at([0, 0])] };
const own = (type, more) =>
  defineNode({
    type,
    title: type,
    category: 'roam',
    summary: '',
    inputs: {},
    outputs: { force: 'vector' },
    build: () => ({ force: expr.zero }),
    ...more,
  });

test("the manual's module gives a node that is unknown until it is registered", () => {
  const nodes = [node('orbit', { target: [80, 0] })];
  expect(parseProject(JSON.stringify(projectOf(nodes, still))).problems).toHaveLength(1);
  registerNodes(ownNodes);
  expect(firstSteering(nodes, still)).toEqual([0, 120]);
});

test('a list of nodes can use the tools that the library exports', () => {
  registerNodes([
    own('gale', {
      inputs: { way: input.angle('Way', 90, '') },
      build: ({ way }) => ({ force: expr.direction(way).plus(expr.vec(2, expr.num(1))) }),
    }),
  ]);
  expect(firstSteering([node('gale')], still)).toEqual([2, 2]);
});

test('a wrong module is refused whole', () => {
  expect(() => registerNodes([own('fine'), own('seek')])).toThrow('"seek". There is a node of that type already.');
  expect(() => registerNodes([own('go-to')]), 'a name that Scurry took after its first release').not.toThrow();
  expect(() => registerNodes([own('two words')])).toThrow(/type is wrong/);
  expect(() => registerNodes([own('odd', { outputs: { force: 'force' } })])).toThrow(/outputs.force is wrong/);
  expect(() => registerNodes(undefined)).toThrow(/as its default/);
  expect(() => createSimulation(projectOf([node('fine')], still))).toThrow('There is no node type "fine"');
});

test.each([
  ['plain', () => ({ force: [1, 2] }), 'Its output "force" is not a vector expression'],
  ['mixed', (_, self) => ({ force: self.velocity.times(self.heading) }), 'A number or a number expression is needed'],
])('a slip in build names the node: %s', (type, build, message) => {
  registerNodes([own(type, { build })]);
  expect(() => createSimulation(projectOf([node(type)], still))).toThrow(`"${type}", could not be built: ${message}`);
});

test("a sum inside a sum is right when it stands alone, and refused when it uses the outer one's item", () => {
  const nested = (type, inner) =>
    own(type, {
      inputs: { neighbours: input.neighbours() },
      build: ({ neighbours: { agents } }) => ({
        force: agents.sumVectors((outer) => outer.offset.times(agents.sum((item) => inner(outer, item)))),
      }),
    });
  registerNodes([
    nested('apart', (_, item) => item.distance),
    nested('paired', (outer, item) => outer.offset.minus(item.offset).length()),
  ]);
  const three = { agents: [at([0, 0]), at([3, 0]), at([0, 4])] };
  expect(firstSteering([node('apart')], three)).toEqual([3 * 7, 4 * 7]);
  expect(() => firstSteering([node('paired')], three)).toThrow(
    /"paired".*cannot use the item of a sum that it is inside/,
  );
});
