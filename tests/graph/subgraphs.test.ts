import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address/address.ts';
import { withPreset } from '../../src/graph/address/presets.ts';
import { fragmentOf, pasteFragment } from '../../src/graph/clipboard/fragment.ts';
import { renameBrain, renameNode } from '../../src/graph/edit/rename.ts';
import { freshId } from '../../src/graph/model/ids.ts';
import { withoutSockets } from '../../src/graph/subgraphs/gone-sockets.ts';
import { group } from '../../src/graph/subgraphs/group.ts';
import { linked } from '../../src/graph/subgraphs/link.ts';
import { ungroup } from '../../src/graph/subgraphs/ungroup.ts';
import { createSimulation, parseProject, serializeProject } from '../../src/index.ts';
import { flatProject, nodeRuns, withSubgraphs } from '../random-project.ts';
import { agentsAfter, at, brainOf, example, from, named, node, projectOf, seeded, times } from '../support.ts';

const use = (id, subgraph, inputs = {}) => named(id, 'subgraph', inputs, { subgraph });
const subgraphOf = (id, nodes) => ({
  id,
  subgraph: true,
  nodes: [...nodes, named('force', 'result', { value: from(nodes.at(-1).id) })],
});
const reopened = (project) => parseProject(serializeProject(project));
const motion = (project, steps = 6, id = 'us') =>
  agentsAfter(steps, reopened(project).project, id).map(({ position, steering }) => [...position, ...steering]);

function withInside(nodes, ...subgraphs) {
  const project = projectOf(nodes, { agents: [at([0, 0])] });
  return { ...project, brains: [...project.brains, ...subgraphs] };
}

function flattened(project) {
  const [brain] = project.brains;
  const first = brain.nodes.find(({ type }) => type === 'subgraph');
  return first
    ? flattened(
        ungroup(
          project,
          brain,
          first,
          project.brains.find(({ id }) => id === first.subgraph),
        ).project,
      )
    : project;
}

test('grouping any nodes, and ungrouping them again, changes no bit of the run', () => {
  let made = 0;
  const check = (flat, runs) => {
    const grouped = withSubgraphs(flat, runs);
    made += grouped.brains.length - 1;
    expect(motion(grouped)).toEqual(motion(flat));
    expect(motion(flattened(grouped))).toEqual(motion(flat));
    expect(flattened(grouped).brains).toHaveLength(1);
  };
  fc.assert(fc.property(flatProject, nodeRuns, check), seeded(60));
  expect(made).toBeGreaterThan(30);
});

test("the rodent's presets follow its nodes in and out", () => {
  const rodent = example('rodent');
  const { project } = group(
    rodent,
    rodent.brains[0],
    new Set(['seek', 'wander', 'wanderWeight', 'avoidWeight', 'output']),
  );
  expect(project.brains[1].nodes.map(({ id }) => id)).toEqual([
    'target',
    'force4',
    'seek',
    'wander',
    'wanderWeight',
    'avoidWeight',
    'force',
    'force2',
    'force3',
  ]);
  for (const { id } of rodent.presets)
    for (const other of [project, flattened(project)])
      expect(motion(withPreset(other, id), 90, 'mice')).toEqual(motion(withPreset(rodent, id), 90, 'mice'));
});

test('a selection that wires leave and come back into is refused', () => {
  const rodent = example('rodent');
  expect(() => group(rodent, rodent.brains[0], new Set(['seek', 'sum']))).toThrow('through "seekWeight"');
});

test('each use has its own sockets, memory and stream, and one edit reaches them all', () => {
  const roam = subgraphOf('roam', [
    named('size', 'input', { value: 2 }),
    node('wander'),
    node('weight', { force: from('wander'), weight: from('size.value') }),
  ]);
  const project = withInside(
    [use('a', 'roam'), use('b', 'roam', { size: -2 }), node('sum', { forces: [from('a'), from('b')] })],
    roam,
  );
  const steering = (edited) => motion(edited, 30)[0].slice(2);
  expect(Math.hypot(...steering(project))).toBeGreaterThan(1);
  expect(steering(withAddress(project, 'roam.wander.jitter', 0))).toEqual([0, 0]);
  const simulation = createSimulation(withAddress(project, 'roam.wander.jitter', 0));
  simulation.set('main.a.size', 3);
  simulation.step();
  expect(simulation.agents('us')[0].steering).toEqual([120, 0]);
});

test('wires, values and addresses follow a renamed socket or subgraph', () => {
  const moth = {
    ...example('moth'),
    presets: [{ id: 'slow', set: { 'moth.bearing.speed': 50, 'moth.flutter': 3, 'keepBearing.far.fromEnd': 99 } }],
  };
  const renames = [
    ['keepBearing', 'speed', 'pace'],
    ['keepBearing', 'target', 'light'],
    ['keepBearing', 'force', 'push'],
    ['moth', 'flutter', 'nerves'],
    ['moth', 'bearing', 'orbit'],
  ];
  const renamed = renameBrain(
    renames.reduce((project, names) => renameNode(linked(project), ...names), moth),
    'keepBearing',
    'spiral',
  );
  expect(reopened(renamed).problems).toEqual([]);
  expect(motion(withPreset(renamed, 'slow'), 60, 'moths')).toEqual(motion(withPreset(moth, 'slow'), 60, 'moths'));
});

test('a use is pasted into another project with its subgraph: once, and under a free id', () => {
  const moth = linked(example('moth'));
  const copied = reopened(fragmentOf(moth, moth.brains[0], new Set(['bearing']))).project;
  const paste = (project) => linked(pasteFragment(project, project.brains[0], copied, [0, 0]).project);
  const twice = paste(paste(withInside([], subgraphOf('keepBearing', [node('cruise')]))));
  expect(twice.brains.map(({ id }) => id)).toEqual(['main', 'keepBearing', 'keepBearing2']);
  expect(twice.brains[0].nodes.map(({ subgraph }) => subgraph)).toEqual([undefined, 'keepBearing2', 'keepBearing2']);
  expect(reopened(twice).problems).toEqual([]);
  expect(() => pasteFragment(moth, moth.brains[1], copied, [0, 0])).toThrow('"keepBearing" would contain itself');
});

test('one that contains itself opens, and is refused by name', () => {
  const project = withInside(
    [use('first', 'hen')],
    subgraphOf('hen', [use('inner', 'egg')]),
    subgraphOf('egg', [use('inner', 'hen')]),
  );
  expect(reopened(project).problems.map(({ message }) => message)).toContainEqual(
    expect.stringContaining('brain egg, node inner, type: The subgraph "hen" contains itself'),
  );
  expect(() => createSimulation(project)).toThrow();
});

test('the limit on nodes is checked before expanding', () => {
  const doubling = times(60, (level) =>
    subgraphOf(`level${level}`, level === 59 ? [node('cruise')] : ['a', 'b'].map((id) => use(id, `level${level + 1}`))),
  );
  const project = withInside([use('top', 'level0')], ...doubling);
  for (const attempt of [reopened, createSimulation])
    expect(() => attempt(project)).toThrow('With its subgraphs expanded, the brain has more than the limit of 5,000');
});

test('what is wrong with a use, or with where a node is, is said', () => {
  const messagesOf = (project) => reopened(project).problems.map(({ message }) => message);
  const lag = subgraphOf('lag', [
    named('way', 'input', { type: 'vector' }),
    node('smooth', { value: from('way.value') }),
    node('weight', { force: from('smooth.result') }),
  ]);
  expect(messagesOf(withInside([use('u', 'lags')], lag))).toEqual([
    expect.stringContaining('There is no subgraph "lags". Did you mean "lag"?'),
  ]);
  expect(
    messagesOf(withInside([node('each-neighbour'), use('u', 'lag', { way: from('each-neighbour.offset') })], lag)),
  ).toEqual([
    expect.stringMatching(
      /node u: Inside it, at "smooth": Put a Gather here. This wire has a value for each neighbour/,
    ),
  ]);
  expect(
    messagesOf(withInside([node('input'), node('cruise')], subgraphOf('odd', [node('parameter'), node('cruise')]))),
  ).toEqual([
    expect.stringContaining('Input nodes belong inside a subgraph'),
    expect.stringContaining('A Parameter belongs to a brain'),
  ]);
});

const pushing = () =>
  linked(
    withInside([use('one', 'push')], {
      ...subgraphOf('push', [
        named('amount', 'input', { value: 2 }),
        node('weight', { force: [1, 0], weight: from('amount.value') }),
      ]),
      notes: [{ id: 'note', position: [0, 0], text: 'Why' }],
    }),
  );

test("ungrouping keeps the subgraph's notes, and a preset's value for a socket's default", () => {
  const project = flattened({ ...pushing(), presets: [{ id: 'hard', set: { 'push.amount.value': 7 } }] });
  expect(project.brains[0].notes).toMatchObject([{ text: 'Why' }]);
  expect(agentsAfter(1, withPreset(project, 'hard'))[0].steering).toEqual([7, 0]);
});

test("a socket that is deleted takes its uses' wires and values with it", () => {
  const project = withAddress(pushing(), 'main.one.amount', 3);
  const [brain] = withoutSockets(project, project.brains[1], new Set(['amount', 'force'])).brains;
  expect(brain.nodes.map(({ inputs }) => inputs)).toEqual([undefined, undefined]);
});

test('a node that is pasted or added does not share the random stream of one that was grouped', () => {
  const flat = projectOf([node('wander')], {});
  const { project } = group(flat, flat.brains[0], new Set(['wander']));
  const fragment = fragmentOf(flat, flat.brains[0], new Set(['wander']));
  expect(pasteFragment(project, project.brains[0], fragment, [0, 0]).keys).toEqual(['wander2']);
  expect(freshId('wander', project.brains[0].nodes)).toBe('wander2');
});

test('a muted use with a Gather inside gives zero', () => {
  const inside = [
    named('offset', 'input', { type: 'vector' }),
    node('gather', { value: from('offset.value') }),
    node('weight', { force: from('gather.result') }),
  ];
  const nodes = [
    node('each-neighbour'),
    { ...use('one', 'pull', { offset: from('each-neighbour.offset') }), muted: true },
  ];
  expect(agentsAfter(1, withInside(nodes, subgraphOf('pull', inside)))[0].steering).toEqual([0, 0]);
});

const passing = (id, inner) => ({
  id,
  subgraph: true,
  nodes: [
    inner ? named('use', 'subgraph', {}, { subgraph: inner }) : named('use', 'cruise'),
    named('force', 'result', { value: from('use') }),
  ],
});

function nestedProject(depth) {
  const project = projectOf([named('use', 'subgraph', {}, { subgraph: `level${depth}` })], { agents: [at([0, 0])] });
  const levels = times(depth, (below) => passing(`level${below + 1}`, below > 0 && `level${below}`));
  return { ...project, brains: [...project.brains, ...levels] };
}

test('subgraphs nest 64 deep, and a deeper project opens but does not run', () => {
  expect(agentsAfter(1, nestedProject(64))[0].steering).toEqual([120, 0]);
  const { project, problems } = parseProject(JSON.stringify(nestedProject(1000)));
  expect(problems.map(({ message }) => message)).toEqual([expect.stringMatching(/level66: .* limit of 64/)]);
  expect(() => createSimulation(project)).toThrow('nest deeper');
});

test('so does one whose brains together would expand to too many nodes', () => {
  const large = { id: 'large', subgraph: true, nodes: times(1000, (index) => named(`n${index}`, 'cruise')) };
  const users = times(251, (index) =>
    brainOf(`user${index}`, [named('use', 'subgraph', {}, { subgraph: 'large' }), node('wander')]),
  );
  const { problems } = parseProject(JSON.stringify({ format: 'scurry', version: 1, brains: [large, ...users] }));
  expect(problems).toMatchObject([{ severity: 'error', message: expect.stringContaining('add 251,000 nodes') }]);
});
