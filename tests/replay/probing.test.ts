import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everything } from '../../src/compiler/probe/views.ts';
import { AgentObserver } from '../../src/replay/observers/agent-observer.ts';
import { Probe } from '../../src/replay/observers/probe.ts';
import { NO_BEHAVIOUR, speedShade } from '../../src/replay/observers/shades.ts';
import { recordTrail } from '../../src/replay/trail-recorder.ts';
import { takeSnapshot } from '../../src/runtime/snapshot.ts';
import { randomProject } from '../random-project.ts';
import { at, example, expectNear, from, lengthOf, named, node, projectOf, seeded, worldOf } from '../support.ts';

function thoughtOf(project) {
  const observer = new AgentObserver(worldOf(project), { group: 0, serial: 0 });
  observer.note();
  return observer.thought;
}

const total = (vectors) => [...vectors].reduce((sum, [x, y]) => [sum[0] + x, sum[1] + y], [0, 0]);
const still = { agents: [at([0, 0])] };

/** Watches the last agent of one world, beside a world that nobody watches. */
function expectFaithful(project, steps) {
  const [watched, plain] = [worldOf(project), worldOf(project)];
  const { steeringX, steeringY } = watched.tables.agents;
  const row = steeringX.length - 1;
  if (row < 0) return;
  const observer = new AgentObserver(watched, watched.population.idAt(row), undefined, 'behaviour');
  for (let step = 0; step < steps; step++) {
    observer.note();
    for (const world of [watched, plain]) world.step();
    const { steering, shares } = observer.thought;
    expect(steering).toEqual([steeringX[row], steeringY[row]]);
    const size = [...shares.values()].reduce((sum, share) => sum + lengthOf(share), 0);
    if (size < 1e90) expectNear(total(shares.values()), steering, 1e-9 * size);
  }
  expect(takeSnapshot(watched)).toEqual(takeSnapshot(plain));
}

test.each(['rodent', 'flock', 'priority', 'kitchen', 'squad', 'queue'])(
  'in %s the probe reads the very steering, the shares add up to it, and no bit of the run changes',
  (name) => expectFaithful(example(name), 120),
);

test('so it is for random graphs', () => {
  fc.assert(
    fc.property(randomProject, (project) => expectFaithful(project, 8)),
    seeded(60),
  );
});

test("each port's value is what the brain gives when that port drives the Mover", () => {
  const project = example('rodent');
  project.scene.groups[0].agents[0] = at([250, 262], [120, 0]);
  const { nodes } = thoughtOf(project);
  for (const id of ['seek', 'wander', 'avoid', 'avoidWeight', 'sum']) {
    const rewired = structuredClone(project);
    rewired.brains[0].nodes.find(({ type }) => type === 'output').inputs.force = from(id);
    const world = worldOf(rewired);
    world.step();
    const { value } = nodes.get(id).outputs.get('force');
    expect(value).toEqual([world.tables.agents.steeringX[0], world.tables.agents.steeringY[0]]);
    expect(lengthOf(value)).toBeGreaterThan(0);
  }
});

test('shares through a Weight, a Sum, a Priority and a Budget are what paper says', () => {
  const thought = thoughtOf(
    projectOf(
      [
        named('east', 'seek', { target: [9, 0] }),
        named('south', 'seek', { target: [0, 9] }),
        named('calm', 'flee', { target: [900, 0] }),
        named('west', 'seek', { target: [-9, 0] }),
        named('triple', 'weight', { force: from('east'), weight: 3 }),
        node('priority', { forces: [from('calm'), from('triple'), from('west')] }),
        node('sum', { forces: [from('south'), from('south')] }),
        node('budget', { forces: [from('priority'), from('sum')] }),
        named('half', 'weight', { force: from('budget'), weight: 0.5 }),
        named('last', 'sum', { forces: [from('half'), [1, 2]] }),
      ],
      { ...still, maxSpeed: 100 },
    ),
  );
  // The Budget has 400: East takes 300, and South's 200 is cut to the 100 that is left.
  const expected = { east: [150, 0], south: [0, 50], calm: [0, 0], west: [0, 0], last: [1, 2] };
  expect([...thought.shares.keys()].sort()).toEqual(Object.keys(expected).sort());
  for (const [id, share] of Object.entries(expected)) expectNear(thought.shares.get(id), share, 0);
  expect(thought.inputGains.get('priority.forces:2')).toBe(0);
  expect(thought.gains.get('east')).toBe(1.5);
});

test('a muted Weight passes its share on whole', () => {
  const nodes = [node('seek', { target: [9, 0] }), node('weight', { force: from('seek'), weight: 5 }, { muted: true })];
  expectNear(thoughtOf(projectOf(nodes, still)).shares.get('seek'), [120, 0], 0);
});

test('the desired velocity is that of the textbook, also where the force is far stronger than the difference', () => {
  const moving = { agents: [at([0, 0], [0, 30])] };
  for (const type of ['seek', 'advanced-arrive'])
    expectNear(thoughtOf(projectOf([node(type, { target: [900, 0] })], moving)).nodes.get(type).desired, [120, 0]);
});

test("Avoid draws its cone and each obstacle's weight, and those add up to its force", () => {
  const obstacles = [
    [61, 0],
    [0, 50],
    [-40, 0],
    [500, 0],
  ].map((position) => ({ position, radius: 10 }));
  const { guides, outputs } = thoughtOf(projectOf([node('avoid')], still, { obstacles })).nodes.get('avoid');
  expect(guides[0]).toMatchObject({ kind: 'cone', radius: 96, angle: 180 });
  expect([...guides[1].weight].sort()).toEqual([
    [0, 0.25],
    [1, -0],
  ]);
  expectNear(outputs.get('force').value, [0, 30]);
});

test('a flock rule draws the neighbours that it sees', () => {
  const agents = [at([0, 0]), at([30, 0]), at([0, 51]), at([0, -40])];
  const [, seen] = thoughtOf(projectOf([node('cohesion')], { agents })).nodes.get('cohesion').guides;
  expect([...seen.y].sort()).toEqual([
    [1, 0],
    [3, -40],
  ]);
});

test('between its thinks an agent is read as it last thought', () => {
  expectFaithful(projectOf([node('wander')], { thinkEvery: 5, scatter: { count: 3, speed: 50 } }), 30);
});

test('a trail is shaded by the largest share, or by speed', () => {
  const nodes = [
    node('flee', { target: [100, 0], radius: 50 }),
    named('strong', 'weight', { force: from('flee'), weight: 9 }),
  ];
  const project = projectOf([...nodes, node('priority', { forces: [from('strong')] })], {
    agents: [at([0, 0], [120, 0])],
  });
  const shades = (colouring) => recordTrail(worldOf(project), { seconds: 1, groups: [0] }, { colouring }).shades;
  const AVOID_TINT = 2;
  expect([shades('behaviour')[24], shades('behaviour')[26]]).toEqual([NO_BEHAVIOUR, AVOID_TINT]);
  expect([shades('speed')[0], shades('speed')[43]]).toEqual([speedShade(7), speedShade(0)]);
  expect(shades('group')).toBeUndefined();
});

test('probing changes no run, even where sums are too large to be exact', () => {
  const cohering = (radius) => [
    node('neighbours', { radius: radius * 1e5, group: '*' }),
    node('cohesion', { neighbours: from('neighbours.neighbours') }),
  ];
  const scatter = { count: 100 };
  const project = projectOf(cohering(150), { scatter }, { scale: 1e5 }, [{ id: 'them', scatter, nodes: cohering(70) }]);
  const [plain, probed] = [worldOf(project), worldOf(project)];
  const probe = new Probe(probed, everything);
  for (let step = 0; step < 60; step++) {
    probed.prepare();
    probe.read(100 + step);
    for (const world of [plain, probed]) world.step();
  }
  expect(probed.tables.agents).toEqual(plain.tables.agents);
});
