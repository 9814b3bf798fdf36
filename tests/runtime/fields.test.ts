import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSimulation, parseProject } from '../../src/index.ts';
import { isFreeCell } from '../../src/kernels/fields/terrain.ts';
import { fieldWarnings } from '../../src/replay/field-warnings.ts';
import { cellAt, centreOf } from '../../src/scene/field-grid.ts';
import {
  agentsAfter,
  at,
  between,
  expectNear,
  firstSteering,
  lengthOf,
  most,
  node,
  projectOf,
  STEP_RATES,
  seeded,
  times,
  trackOf,
  worldOf,
} from '../support.ts';

const ROOM = 40;
const [ACROSS, DOWN] = [9, 6];
const follow = [node('follow-field', { field: 'flow' })];
const middleOf = (room) => [((room % ACROSS) + 0.5) * ROOM, (Math.floor(room / ACROSS) + 0.5) * ROOM];

function filled(goal, walls, more = {}) {
  return {
    size: [ACROSS * ROOM, DOWN * ROOM],
    edges: 'solid',
    targets: [{ id: 'goal', position: goal }],
    walls,
    fields: [{ id: 'flow', target: 'goal' }],
    ...more,
  };
}

/** Kruskal's way: of the walls between rooms, in a random order, each goes that parts two regions. */
const maze = fc
  .shuffledSubarray(
    times(2 * ACROSS * DOWN, (index) => index),
    { minLength: 2 * ACROSS * DOWN },
  )
  .map((order) => {
    let regions = times(ACROSS * DOWN, (room) => room);
    return order.flatMap((side) => {
      const [room, isRight] = [side >> 1, side % 2 === 0];
      const next = room + (isRight ? 1 : ACROSS);
      if (next >= regions.length || (isRight && next % ACROSS === 0)) return [];
      const [x, y] = middleOf(room).map((part) => part + ROOM / 2);
      const [own, other] = [regions[room], regions[next]];
      regions = regions.map((region) => (region === other ? own : region));
      return own === other ? [{ points: [[x, y], isRight ? [x, y - ROOM] : [x - ROOM, y]] }] : [];
    });
  });

test('a filled field leads from every free cell of a maze to its goal, through free cells only', () => {
  const property = fc.property(maze, fc.nat(ACROSS * DOWN - 1), (walls, room) => {
    const [{ grid, flow, fill }] = worldOf(projectOf(follow, {}, filled(middleOf(room), walls))).fields.running;
    const leadsThere = new Set();
    const free = times(flow.x.length, (index) => index).filter((index) => isFreeCell(fill.terrain, index));
    const lost = free
      .sort((a, b) => flow.distance[a] - flow.distance[b])
      .filter((start) => {
        let [x, y] = centreOf(grid, start);
        for (let step = 0; step < 100; step++) {
          const cell = cellAt(grid, x, y);
          if (!isFreeCell(fill.terrain, cell)) return true;
          if (leadsThere.has(cell) || between([x, y], fill.goal) < grid.cell) return !leadsThere.add(start);
          [x, y] = [x + flow.x[cell], y + flow.y[cell]];
        }
        return true;
      });
    expect(free.length).toBeGreaterThan(1000);
    expect(lost).toEqual([]);
  });
  fc.assert(property, seeded(12));
});

test.each(STEP_RATES)(
  'agents from every room of a maze come to rest at its goal, at %i steps a second',
  (stepsPerSecond) => {
    const [walls] = fc.sample(maze, seeded(1));
    const agents = times(ACROSS * DOWN, (room) => at(middleOf(room)));
    const ends = agentsAfter(
      40 * stepsPerSecond,
      projectOf(follow, { agents }, filled(middleOf(0), walls, { stepsPerSecond })),
    );
    expect(most(ends.map(({ position }) => between(position, middleOf(0))))).toBeLessThan(1);
    expect(most(ends.map(({ velocity }) => lengthOf(velocity)))).toBeLessThan(1);
  },
);

test('dead ahead of an obstacle it picks a side, and gets round untouched', () => {
  const scene = filled([330, 120], [], { obstacles: [{ position: [180, 120], radius: 40 }] });
  const [agent] = agentsAfter(600, projectOf(follow, { agents: [at([30, 120])] }, scene));
  expectNear(agent.position, [330, 120], 1);
  expect(agent.contacts).toBe(0);
});

test('in the open it goes straight at any angle', () => {
  const track = trackOf(4, projectOf(follow, { agents: [at([40, 60], [28, 12])] }, filled([320, 180], [])));
  expect(most(track.map(({ position: [x, y] }) => Math.abs(y - 60 - ((x - 40) * 3) / 7)))).toBeLessThan(5);
});

const divider = (gap) => [
  {
    points: [
      [180, 0],
      [180, 120],
    ],
  },
  {
    points: [
      [180, 120 + gap],
      [180, 240],
    ],
  },
];
const warningsOf = (us, scene) => fieldWarnings(worldOf(projectOf(follow, us, scene)));

test('a goal that is walled off or too tight for a body is reported', () => {
  const agents = [at([30, 30]), at([173.9, 30]), at([186.1, 30])];
  expect(warningsOf({ agents }, filled([186, 200], divider(0)))).toEqual([
    expect.stringContaining('no way to "goal" for 2 of "us": it is walled off'),
  ]);
  expect(warningsOf({ agents }, filled([186, 200], divider(18)))).toEqual([]);
  expect(warningsOf({ agents: [agents[0]], radius: 12 }, filled([300, 200], divider(18)))).toHaveLength(1);
});

test('a field whose goal is moved onto a rock leads to the side of the rock', () => {
  const scene = filled([300, 200], [], { obstacles: [{ position: [200, 100], radius: 40 }] });
  const simulation = createSimulation(projectOf(follow, { agents: [at([30, 30])] }, scene));
  simulation.step(30);
  simulation.moveTarget('goal', [215, 100]);
  simulation.step(600);
  const [{ position }] = simulation.agents('us');
  expect(between(position, [246, 100])).toBeLessThan(20);
});

test('the field is filled again when its target is set, or clicked, elsewhere', () => {
  const scene = filled([30, 200], divider(30));
  scene.targets[0].follows = 'clicks';
  const simulation = createSimulation(projectOf(follow, { agents: [at([30, 30])] }, scene));
  simulation.set('scene.targets.goal.position', [330, 30]);
  simulation.step(600);
  expectNear(simulation.agents('us')[0].position, [330, 30], 1);
  simulation.input({ click: [30, 30] });
  simulation.step(600);
  expectNear(simulation.agents('us')[0].position, [30, 30], 1);
});

test('a painted field pushes along its last stroke, and not where it is blank or erased', () => {
  const [right, down] = [
    {
      radius: 30,
      points: [
        [0, 100],
        [300, 100],
      ],
    },
    {
      radius: 30,
      points: [
        [100, 0],
        [100, 300],
      ],
    },
  ];
  const steering = (place, ...strokes) =>
    firstSteering(follow, { agents: [at(place)] }, { fields: [{ id: 'flow', strokes }] });
  expectNear(steering([100, 100], right), [240, 0]);
  expectNear(steering([100, 100], right, down), [0, 240]);
  expectNear(steering([100, 200], right), [0, 0]);
  expectNear(steering([100, 100], right, { ...down, erases: true }), [0, 0]);
});

test.each([
  [{ id: 'flow', cell: 0.1 }, 'limit of 1,000,000'],
  [{ id: 'flow', target: 'gaol' }, 'Did you mean "goal"'],
  [
    { id: 'flow', cell: 0.5, strokes: [{ radius: 999, points: times(200, (index) => [index, 0]) }] },
    'limit of 50,000,000',
  ],
])('a field such as %# opens with its problem, and does not run', (field, message) => {
  const { project, problems } = parseProject(
    JSON.stringify(projectOf(follow, {}, filled([0, 0], [], { fields: [field] }))),
  );
  expect(problems[0].message).toContain(message);
  expect(() => createSimulation(project)).toThrow(message);
});
