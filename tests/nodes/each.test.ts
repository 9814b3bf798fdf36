import { expect, test } from 'vitest';
import { buildBrain } from '../../src/compiler/build-brain.ts';
import { thinkWrites } from '../../src/compiler/think-writes.ts';
import { BrainGraph } from '../../src/graph/model/brain-graph.ts';
import { parseProject } from '../../src/index.ts';
import { lower } from '../../src/plan/passes/lower.ts';
import { programOf } from '../../src/plan/program.ts';
import { printJavaScript } from '../../src/runtime/backends/print-javascript.ts';
import { scheduleOf } from '../../src/runtime/backends/routine.ts';
import { fullScene } from '../../src/scene/defaults.ts';
import { at, brainOf, from, named, node, projectOf } from '../support.ts';
import { firstValue } from './probe.ts';

const each = named('each', 'each-neighbour');
const agents = [at([0, 0]), at([10, 0], [1, 0]), at([0, -20], [0, 7]), at([-30, 0], [4, 0]), at([90, 0], [99, 0])];
const far = named('far', 'compare', { a: from('each.distance'), is: 'above', b: 15 });

test.each([
  ['sum', 'distance', true, 60],
  ['mean', 'distance', true, 20],
  ['mean', 'offset', from('far.result'), [-15, -10]],
  ['least', 'distance', from('far.result'), 20],
  ['most', 'distance', true, 30],
  ['most', 'velocity', true, [0, 7]],
  ['least', 'offset', true, [10, 0]],
  ['least', 'distance', false, 0],
  ['mean', 'offset', false, [0, 0]],
])('the %s of each %s where %j is %j', (take, output, where, expected) => {
  expect(
    firstValue('gather.result', [each, far, node('gather', { take, where, value: from(`each.${output}`) })], 1, {
      agents,
    }),
  ).toEqual(expected);
});

test("one Gather's result can be used for each item of the next", () => {
  const nodes = [
    each,
    named('mean', 'gather', { take: 'mean', value: from('each.distance') }),
    node('formula', { formula: 'pow(d - mean, 2) + d', d: from('each.distance'), mean: from('mean.result') }),
    node('gather', { take: 'most', value: from('formula.result') }),
  ];
  expect(firstValue('gather.result', nodes, 1, { agents })).toBe(130);
});

test('the same works for obstacles, and with none', () => {
  const nodes = [node('each-obstacle'), node('gather', { take: 'least', value: from('each-obstacle.gap') })];
  const obstacles = [
    { position: [30, 0], radius: 4 },
    { position: [0, 60], radius: 44 },
  ];
  expect([{ obstacles }, {}].map((scene) => firstValue('gather.result', nodes, 1, undefined, scene))).toEqual([10, 0]);
});

test('independent Gathers and the flock rules share one search', () => {
  const nodes = [
    each,
    far,
    named('first', 'gather', { take: 'mean', value: from('each.offset'), where: from('far.result') }),
    named('second', 'gather', { take: 'most', value: from('each.velocity') }),
    node('separation'),
    node('sum', { forces: [from('first.result'), from('second.result'), from('separation')] }),
  ];
  const program = lower(programOf(thinkWrites(buildBrain(BrainGraph.of(brainOf('main', nodes)), fullScene({})))));
  expect(printJavaScript(scheduleOf(program)).match(/findPoints\(/g)).toHaveLength(1);
});

test.each([
  [
    [node('smooth', { value: from('each.distance') })],
    /node smooth, input value: .*Smooth remembers one value for the agent/,
  ],
  [[node('previous', { value: from('each.distance') })], /node previous, input value: .*remembers one value/],
  [[node('random', { spread: from('each.distance') })], /node random, input spread: .*Random draws one number/],
  [
    [node('weight', { force: from('each.offset') }), node('seek', { target: from('weight') })],
    /node seek, input target: .*Put a Gather/,
  ],
  [
    [named('rock', 'each-obstacle'), far, node('gather', { value: from('rock.gap'), where: from('far.result') })],
    /node gather, input where: .*Two sets cannot be paired/,
  ],
])('a misuse is explained at its wire: %#', (nodes, message) => {
  const { problems } = parseProject(JSON.stringify(projectOf([each, ...nodes, node('cruise')], {})));
  expect(problems.map((problem) => problem.message)).toEqual([expect.stringMatching(message)]);
});
