import fc from 'fast-check';
import { refusalOf } from '../src/graph/address/presets.ts';
import { BrainGraph } from '../src/graph/model/brain-graph.ts';
import { PerItemValues } from '../src/graph/model/per-item.ts';
import { PortTypes } from '../src/graph/model/port-types.ts';
import { socketType, typeMismatch, wiresInto } from '../src/graph/model/wires.ts';
import { group as groupNodes } from '../src/graph/subgraphs/group.ts';
import { linked } from '../src/graph/subgraphs/link.ts';
import { catalogue, definitionOf } from '../src/nodes/catalogue.ts';
import { FUNCTIONS } from '../src/nodes/formula/functions.ts';

const extreme = fc.constantFrom(0, 1e-300, 1e-9, 1e9, 1e300);
const amount = fc.oneof({ weight: 6, arbitrary: fc.double({ min: 0, max: 300, noNaN: true }) }, extreme);
const signed = fc.tuple(amount, fc.boolean()).map(([size, negative]) => (negative ? 0 - size : size));
const place = fc.tuple(fc.integer({ min: -50, max: 350 }), fc.integer({ min: -50, max: 350 }));
const chain = fc.record({
  points: fc.array(fc.oneof(place, fc.constant([9, 9])), { minLength: 2, maxLength: 5 }),
  closed: fc.boolean(),
});
const pick = fc.nat(1000);

const inputSeed = fc.record({ way: fc.nat(3), source: pick, x: signed, y: signed });
const drawable = catalogue.filter(({ type }) => !['output', 'input', 'result'].includes(type));
const nodeSeed = fc.record({
  // What is for each item needs three nodes in a row, so two of those come more often.
  type: fc.constantFrom(
    ...[
      ...drawable.map(({ type }) => type),
      ...Array(4).fill(['each-neighbour', 'each-obstacle', 'gather', 'gather', 'formula', 'states']).flat(),
    ],
  ),
  muted: fc.nat(9).map((roll) => roll === 0),
  inputs: fc.array(inputSeed, { minLength: 16, maxLength: 16 }),
});

const ARGUMENTS = { number: ['length(b)', '2'], vector: ['vec(1, 2) * a', 'vec(0, 1) + b'], either: ['a', 'b'] };
const FORMULAS = [
  ...[...FUNCTIONS].map(([name, { takes }]) => `${name}(${takes.map((kind, index) => ARGUMENTS[kind][index % 2])})`),
  'a % b - a / b',
  'length(a) < 9 || !length(b) ? -a : b * pi',
];

const CHARTS = [
  {
    states: ['one', 'two'],
    transitions: [
      { id: 'on', from: 'one', to: 'two', on: 'after' },
      { id: 'back', to: 'one' },
    ],
  },
  {
    states: ['one', 'two', 'three'],
    transitions: [
      { id: 'up', from: ['one', 'three'], to: 'two', on: 'unless' },
      { id: 'again', from: 'two', to: 'two' },
      { id: 'out', from: 'two', to: 'three', on: 'after' },
    ],
  },
];

/** The outputs so far that an input can lawfully take. */
function portsFor(spec, node, earlier) {
  const graph = BrainGraph.of({ id: '', nodes: earlier });
  const [types, perItem] = [PortTypes.of(graph), PerItemValues.of(graph)];
  const set = perItem.entering(node)[0]?.source;
  const takesEach = ['pointwise', 'reduce'].includes(definitionOf(node).perItem);
  const fits = (port) => {
    const source = perItem.sourceOf(port);
    const type = types.ofOutput(port);
    const isTooWide = node.type === 'previous' && node.inputs.type !== 'vector' && ['vector', 'target'].includes(type);
    return !typeMismatch(type, spec) && !isTooWide && (!source || (takesEach && source === (set ?? source)));
  };
  const ports = earlier
    .flatMap((other) => Object.keys(definitionOf(other).outputs).map((output) => ({ node: other.id, output })))
    .filter(fits);
  const ofEach = ports.filter((port) => perItem.sourceOf(port));
  return ['gather', 'best'].includes(node.type) && ofEach.length > 0 ? ofEach : ports;
}

function wireFor(spec, node, earlier, { source }) {
  const ports = portsFor(spec, node, earlier);
  const port = ports[source % ports.length];
  return port && { from: `${port.node}.${port.output}` };
}

function constantFor(spec, { x, y, source }) {
  const pick = (options) => options[source % options.length];
  const constants = {
    number: Math.min(spec.max ?? Infinity, spec.min === undefined ? x : spec.min + Math.abs(x)),
    boolean: x > 0,
    choice: spec.options && pick(spec.options),
    curve: pick([
      [
        [0, 1],
        [0.5, 0],
        [0.5, 0.7],
      ],
      [
        [0.2, 0],
        [0.9, 1],
      ],
    ]),
    color: '#f00',
    groups: pick(['*', 'them', ['us', 'them'], []]),
    targetName: 'goal',
    field: 'flow',
    path: 'way',
    vector: [x, y],
    target: [x, y],
  };
  return constants[spec.kind];
}

function givesVector({ from }, earlier) {
  const [node, output] = from.split('.');
  return ['vector', 'target'].includes(
    PortTypes.of(BrainGraph.of({ id: '', nodes: earlier })).ofOutput({ node, output }),
  );
}

function nodeFrom({ type, muted, inputs: seeds }, earlier) {
  const formula = type === 'formula' && { formula: FORMULAS[seeds[0].source % FORMULAS.length] };
  const chart = type === 'states' && CHARTS[seeds[0].source % CHARTS.length];
  const node = { id: `n${earlier.length}`, type, muted, inputs: { ...formula, ...chart } };
  for (const [at, [name, spec]] of Object.entries(definitionOf(node).inputs).entries()) {
    const seed = seeds[at];
    if (spec.kind === 'vectors') {
      node.inputs[name] = [];
      for (const item of seeds.slice(0, 1 + seed.way))
        node.inputs[name].push(wireFor(spec, node, earlier, item) ?? [item.x, item.y]);
    } else if (spec.kind !== 'formula' && seed.way > 0) {
      const value = seed.way > 1 && socketType(spec) ? wireFor(spec, node, earlier, seed) : constantFor(spec, seed);
      if (value !== undefined) node.inputs[name] = value;
    }
  }
  // So that transitions are taken within a short run.
  for (const name of Object.keys(definitionOf(node).inputs).filter((input) => input.endsWith('/after')))
    node.inputs[name] = (seeds[1].source % 4) / 20;
  const firstOf = (kind) => earlier.find((other) => other.type === kind);
  if ('state' in definitionOf(node).inputs && firstOf('states') && seeds[0].way > 1) node.inputs.state = 'two';
  if (type === 'read-signal' && firstOf('signal')) node.inputs.signal = firstOf('signal').id;
  // These would be lawful, but earn a warning.
  if (type === 'parameter') return { ...node, inputs: { value: 0.25, spread: Math.abs(seeds[0].x) } };
  if (type === 'signal' && node.inputs.value?.from && givesVector(node.inputs.value, earlier)) delete node.inputs.tint;
  const isIdle =
    ['gather', 'best'].includes(type) &&
    PerItemValues.of(BrainGraph.of({ id: '', nodes: earlier })).entering(node).length === 0;
  return isIdle ? { ...node, muted: true } : node;
}

/** Every force and the first output of every other node count towards the Mover, so that few are dropped as unused. */
function nodesFrom(seeds) {
  const nodes = [];
  for (const seed of seeds) nodes.push(nodeFrom(seed, [...nodes]));
  const asForce = (node) => {
    const [port] = portsFor({ kind: 'number', orVector: true }, { type: 'hold' }, nodes).filter(
      (other) => other.node === node.id,
    );
    return port
      ? [{ id: `as-${node.id}`, type: 'multiply', inputs: { a: { from: `${node.id}.${port.output}` }, b: [1, -0.5] } }]
      : [];
  };
  // What feeds a States node counts only through that, or it would always run.
  const inStates = new Set(
    BrainGraph.of({ id: '', nodes })
      .upstream(nodes.filter(({ type }) => type === 'states'))
      .flatMap((node) => wiresInto(node).map(({ from }) => from.node)),
  );
  const forces = nodes.filter(({ id }) => !inStates.has(id)).flatMap(asForce);
  // A Previous at the end of the list closes a loop round all of it.
  const all = [
    ...forces.map(({ id }) => ({ from: `${id}.result` })),
    ...(nodes.at(-1)?.type === 'previous' ? [{ from: 'echo.previous' }] : []),
  ];
  return [
    ...nodes,
    ...forces,
    { id: 'echo', type: 'previous', inputs: { type: 'vector', value: { from: 'all.force' } } },
    { id: 'all', type: 'sum', inputs: { forces: all } },
    { id: 'mover', type: 'output', inputs: { force: { from: 'all.force' } } },
  ];
}

/** Each pair is where a run of nodes starts and how long it is. A later run can take in the use of an earlier one. */
export function withSubgraphs(project, runs) {
  return runs.reduce((before, [start, length]) => {
    const [brain] = before.brains;
    const ids = brain.nodes
      .slice(start % brain.nodes.length)
      .slice(0, length)
      .map(({ id }) => id);
    let after = before;
    refusalOf(() => {
      after = groupNodes(before, brain, new Set(ids)).project;
    });
    return after;
  }, linked(project));
}

export const nodeRuns = fc.array(fc.tuple(pick, fc.integer({ min: 1, max: 6 })), { maxLength: 3 });

const group = (id) =>
  fc.record(
    {
      id: fc.constant(id),
      brain: fc.constant('main'),
      agents: fc.array(fc.record({ position: place, velocity: place }), { maxLength: 3 }),
      scatter: fc.record({ count: fc.nat(8), area: fc.constantFrom([0, 0, 100, 100], [50, 50, 0, 0]) }),
      maxSpeed: fc.constantFrom(0, 120, 1e6),
      maxForce: fc.constantFrom(0, 400, 1e30),
      mass: fc.constantFrom(1e-30, 1, 50),
      solid: fc.boolean(),
      bounce: fc.constantFrom(0, 0.5, 1),
      thinkEvery: fc.constantFrom(1, 3),
      maxTurnRate: fc.constantFrom(0, 90, 1e9),
      influence: fc.constantFrom(0, 1, 10),
    },
    { requiredKeys: ['id', 'brain', 'agents', 'scatter'] },
  );

export const flatProject = fc
  .record({
    format: fc.constant('scurry'),
    version: fc.constant(1),
    name: fc.string({ unit: 'binary', maxLength: 12 }),
    brains: fc.array(nodeSeed, { maxLength: 14 }).map((seeds) => [{ id: 'main', nodes: nodesFrom(seeds) }]),
    scene: fc.record({
      size: fc.constant([300, 200]),
      edges: fc.constantFrom('open', 'wrap', 'solid'),
      seed: fc.integer(),
      stepsPerSecond: fc.constantFrom(10, 60),
      targets: place.map((position) => [{ id: 'goal', position }]),
      obstacles: fc.array(fc.record({ position: place, radius: fc.integer({ min: 1, max: 80 }) }), { maxLength: 5 }),
      walls: fc.array(chain, { maxLength: 3 }),
      paths: chain.map((path) => [{ id: 'way', ...path }]),
      fields: fc
        .record(
          {
            id: fc.constant('flow'),
            cell: fc.constantFrom(20, 1000),
            target: fc.constant('goal'),
            strokes: fc.array(
              chain.map(({ points }) => ({ radius: 30, points })),
              { maxLength: 2 },
            ),
          },
          { requiredKeys: ['id', 'cell'] },
        )
        .map((field) => [field]),
      groups: fc.tuple(group('us'), group('them')),
    }),
  })
  .map((project) => JSON.parse(JSON.stringify(project)));

/** Valid projects, with any wiring of any nodes, in subgraphs too, and with extreme numbers. */
export const randomProject = fc
  .tuple(flatProject, nodeRuns)
  .map((drawn) => JSON.parse(JSON.stringify(withSubgraphs(...drawn))));
