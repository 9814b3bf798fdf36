import fc from 'fast-check';
import { socketType, typeMismatch } from '../src/graph/wires.ts';
import { catalogue } from '../src/nodes/catalogue.ts';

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
const nodeSeed = fc.record({
  definition: fc.constantFrom(...catalogue.filter(({ type }) => type !== 'output')),
  muted: fc.nat(9).map((roll) => roll === 0),
  inputs: fc.array(inputSeed, { minLength: 8, maxLength: 8 }),
});

function wireFor(spec, earlier, { source }) {
  const fitting = earlier.flatMap(({ id, definition }) =>
    Object.entries(definition.outputs)
      .filter(([, type]) => !typeMismatch(type, spec))
      .map(([output]) => ({ from: `${id}.${output}` })),
  );
  return fitting[source % fitting.length];
}

function inputFor(spec, earlier, seed, seeds) {
  const { way, x, y, source } = seed;
  if (spec.kind === 'vectors')
    return seeds.slice(0, 1 + way).map((item) => wireFor(spec, earlier, item) ?? [item.x, item.y]);
  if (way === 0) return undefined;
  if (way > 1 && socketType(spec)) return wireFor(spec, earlier, seed);
  if (spec.kind === 'number')
    return Math.min(spec.max ?? Infinity, spec.min === undefined ? x : spec.min + Math.abs(x));
  if (spec.kind === 'groups') return ['*', 'them', ['us', 'them'], []][source % 4];
  if (spec.kind === 'targetName') return 'goal';
  if (spec.kind === 'field') return 'flow';
  if (spec.kind === 'path') return 'way';
  return spec.kind === 'neighbours' ? undefined : [x, y];
}

/** Every force is added into the Mover, so that no node is dropped as unused. */
function nodesFrom(seeds) {
  const made = seeds.map((seed, index) => ({ ...seed, id: `n${index}` }));
  const nodes = made.map(({ id, definition, muted, inputs: inputSeeds }, index) => {
    const inputs = Object.entries(definition.inputs)
      .map(([name, spec], at) => [name, inputFor(spec, made.slice(0, index), inputSeeds[at], inputSeeds)])
      .filter(([, value]) => value !== undefined);
    return { id, type: definition.type, muted, inputs: Object.fromEntries(inputs) };
  });
  const forces = made.filter(({ definition }) => definition.outputs.force).map(({ id }) => ({ from: `${id}.force` }));
  return [
    ...nodes,
    { id: 'all', type: 'sum', inputs: { forces } },
    { id: 'mover', type: 'output', inputs: { force: { from: 'all.force' } } },
  ];
}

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

/** Valid projects, with any wiring of any nodes and with extreme numbers. */
export const randomProject = fc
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
