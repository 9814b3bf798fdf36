import { expect, test } from 'vitest';
import { createSimulation } from '../../src/index.ts';
import {
  agentsAfter,
  at,
  average,
  between,
  degreesBetween,
  expectNear,
  from,
  history,
  least,
  lengthOf,
  mix,
  most,
  node,
  projectOf,
  STEP_RATES,
  times,
  trackOf,
} from '../support.ts';
import { goingTo, middleOf, tiled, wall } from '../travelling.ts';

const clear = (source, inputs = {}) => node('keep-clear', { force: from(source), ...inputs });
const walking = [...goingTo(), clear('go-to')];
const [WEST, EAST] = [
  [200, 270],
  [700, 270],
];
const TOUCHING = 12;
const towards = (goal, start) => ({ ...at(start), targets: { goal } });
const sceneOf = (level = {}) => ({ targets: [{ id: 'goal', position: EAST }], ...level });
const walkers = (us, level, others) => projectOf(walking, us, sceneOf(level), others);
const headOn = [towards(EAST, WEST), towards(WEST, EAST)];
const gapOf = (agents) =>
  least(agents.flatMap((one, index) => agents.slice(0, index).map((other) => between(one.position, other.position))));

/** Every agent of the scene, after each step. `act` is what the game does before each. */
function watch(seconds, project, act = () => {}) {
  const simulation = createSimulation(project);
  const states = [];
  while (simulation.time < seconds) {
    act(simulation);
    simulation.step();
    states.push(project.scene.groups.flatMap(({ id }) => simulation.agents(id)));
  }
  return states;
}

test('with nothing in the way, it changes nothing', () => {
  const seek = node('seek', { target: EAST });
  const [plain, kept] = [[seek], [seek, clear('seek')]].map((nodes) =>
    trackOf(3, projectOf(nodes, { agents: [at(WEST, [0, 50])] })),
  );
  expect(kept).toEqual(plain);
});

test.each([
  ...STEP_RATES.map((stepsPerSecond) => [`stepped ${stepsPerSecond} times a second`, { stepsPerSecond }]),
  ['heavy', { mass: 6 }],
  ['light', { mass: 0.05 }],
  ['fast', { maxSpeed: 500, maxForce: 3000 }],
  ['slow to turn', { maxTurnRate: 90 }],
  ['slow to think', { thinkEvery: 10 }],
  ['cars', { turnRadius: 40 }],
])(
  'two that meet exactly head on, and are %s, pass on the right without touching',
  (_, { stepsPerSecond = 60, ...body }) => {
    const agents = headOn.map((agent, index) => ({ ...agent, facing: 180 * index }));
    const states = history(20, walkers({ agents, ...body }, { stepsPerSecond }));
    expect(least(states.map(gapOf))).toBeGreaterThan(TOUCHING * 0.98);
    const passing = states.find(([east, west]) => east.position[0] > west.position[0]);
    expect(passing[0].position[1]).toBeGreaterThan(passing[1].position[1]);
    expect(states.at(-1).map(({ signals }) => signals.arrived)).toEqual([true, true]);
  },
);

test('one of less influence gives way', () => {
  const others = [{ id: 'them', nodes: walking, influence: 10, agents: [headOn[1]] }];
  const states = watch(8, walkers({ agents: [headOn[0]] }, {}, others));
  const [ours, theirs] = [0, 1].map((index) => most(states.map((agents) => Math.abs(agents[index].position[1] - 270))));
  expect(ours).toBeGreaterThan(3 * theirs);
  expect(least(states.map(gapOf))).toBeGreaterThan(TOUCHING);
});

test('it does all the avoiding of one that does not keep clear', () => {
  const states = watch(8, walkers({ agents: [at(WEST)] }, {}, [{ id: 'them', agents: [at(EAST, [-120, 0])] }]));
  expect(least(states.map(gapOf))).toBeGreaterThan(TOUCHING);
  expect(states.at(-1)[0].signals.arrived).toBe(true);
});

test('it ignores a group that it is not told of', () => {
  const nodes = [...goingTo(), clear('go-to', { group: 'us' })];
  const states = watch(
    6,
    projectOf(nodes, { agents: [at(WEST)] }, sceneOf(), [{ id: 'them', agents: [at([450, 270])] }]),
  );
  expect(least(states.map(gapOf))).toBeLessThan(2);
});

test.each([2, 3, 5, 9])('it gets round a row of %i who will not move, wherever it meets them', (count) => {
  const row = { id: 'them', agents: times(count, (index) => at([450, 270 + 13 * (index - (count - 1) / 2)])) };
  for (const aside of [0, 2, 6.5, -9, 20]) {
    const states = watch(20, walkers({ agents: [at([200, 270 + aside])] }, {}, [row]));
    expect(states.at(-1)[0].signals.arrived).toBe(true);
    expect(least(states.map(gapOf))).toBeGreaterThan(TOUCHING * 0.99);
  }
});

test('under plain Arrive, it goes round two rocks that it cannot fit between, and touches neither', () => {
  const obstacles = [246, 294].map((y) => ({ position: [450, y], radius: 20 }));
  const [end] = agentsAfter(
    1500,
    projectOf([node('arrive', { target: EAST }), clear('arrive')], { agents: [at(WEST)] }, { obstacles }),
  );
  expectNear(end.position, EAST, 5);
  expect(end.contacts).toBe(0);
});

test.each([
  ['a wall', { walls: [wall(300, -1000, 300, 1000)] }, 294],
  ['tiles', tiled(...times(12, () => '.........#..')), 282],
])('it stops short of %s that its brain would run into', (_, level, nearest) => {
  const [end] = agentsAfter(
    300,
    projectOf([node('seek', { target: [5000, 176] }), clear('seek')], { agents: [at(middleOf(1, 5))] }, level),
  );
  expect(end.contacts).toBe(0);
  expect(end.position[0]).toBeCloseTo(nearest, 0);
});

test('one that stands gets out of the way of a rolling obstacle, and comes back', () => {
  const level = { obstacles: [{ position: [400, 270], radius: 20 }] };
  const roll = (simulation) => simulation.moveObstacle(0, [400 + 90 * simulation.time, 270]);
  const [end] = watch(8, walkers({ agents: [at(EAST)] }, level), roll).at(-1);
  expect([end.contacts, end.signals.arrived]).toEqual([0, true]);
});

test('one who stands in a narrow way steps aside, and comes back', () => {
  const post = [450, 270];
  const street = { walls: [wall(0, 255, 900, 255), wall(0, 285, 900, 285)] };
  const states = history(12, walkers({ agents: [at(WEST), towards(post, post)] }, street));
  expect(most(states.map(([, stander]) => between(stander.position, post)))).toBeGreaterThan(3);
  expect(states.at(-1).map(({ signals }) => signals.arrived)).toEqual([true, true]);
  expectNear(states.at(-1)[1].position, post, 10);
  expect(least(states.map(gapOf))).toBeGreaterThan(TOUCHING * 0.98);
});

test('a block that marches one way keeps its ranks and its pace', () => {
  const starts = times(25, (index) => [100 + 18 * (index % 5), 230 + 18 * Math.floor(index / 5)]);
  const ends = agentsAfter(6 * 60, walkers({ agents: starts.map(([x, y]) => towards([x + 500, y], [x, y])) }));
  for (const [index, { position }] of ends.entries())
    expectNear(position, [starts[index][0] + 500, starts[index][1]], 10);
});

test('a heavy weight still wins in a crowd', () => {
  const nodes = [
    node('go-to', { target: [3000, 180] }),
    node('seek', { target: [-3000, 180] }),
    ...mix({ 'go-to': 10, seek: 1 }),
    clear('mix'),
  ];
  const agents = times(24, (index) => at([300 + 13 * (index % 4), 150 + 13 * Math.floor(index / 4)]));
  expect(average(agentsAfter(600, projectOf(nodes, { agents })).map(({ position }) => position[0]))).toBeGreaterThan(
    1100,
  );
});

test('a heap on its own goal spreads out all round it', () => {
  const ends = agentsAfter(20 * 60, walkers({ agents: times(20, () => at(EAST)) }));
  expect(gapOf(ends)).toBeGreaterThan(TOUCHING * 0.98);
  expect(most(ends.map(({ position }) => between(position, EAST)))).toBeLessThan(55);
});

test('two on the very same spot part', () => {
  expect(gapOf(agentsAfter(600, walkers({ agents: [at(EAST), at(EAST)] })))).toBeGreaterThan(TOUCHING * 0.98);
});

test('it catches up with what it chases', () => {
  const nodes = [
    node('nearest', { group: 'them' }),
    ...goingTo(from('nearest.target'), { stopRadius: 16 }),
    clear('go-to'),
  ];
  const states = watch(
    6,
    projectOf(nodes, { agents: [at(WEST)] }, sceneOf(), [{ id: 'them', agents: [at([400, 200], [30, 10])] }]),
  );
  expect(gapOf(states.at(-1))).toBeLessThan(20);
  expect(least(states.map(gapOf))).toBeGreaterThan(TOUCHING * 0.99);
});

test('it works when the game does the moving, in frames of uneven length', () => {
  const simulation = createSimulation(walkers({ agents: headOn }));
  const { x, y, velocityX, velocityY, forceX, forceY } = simulation.arrays('us');
  const gaps = times(600, (frame) => {
    const seconds = [0.01, 0.02, 0.025][frame % 3];
    simulation.steer(seconds);
    for (const index of [0, 1]) {
      velocityX[index] += forceX[index] * seconds;
      velocityY[index] += forceY[index] * seconds;
      x[index] += velocityX[index] * seconds;
      y[index] += velocityY[index] * seconds;
    }
    return gapOf(simulation.agents('us'));
  });
  expect(least(gaps)).toBeGreaterThan(TOUCHING);
  expect(simulation.agents('us').map(({ signals }) => signals.arrived)).toEqual([true, true]);
});

test('two meet across the edge of a scene that wraps', () => {
  const nodes = [node('cruise'), clear('cruise')];
  const states = history(
    3,
    projectOf(nodes, { agents: [at([860, 270], [100, 0]), at([100, 270], [-100, 0])] }, { edges: 'wrap' }),
  );
  const abreast = states.find(([{ position }]) => position[0] < 480);
  expect(Math.abs(abreast[0].position[1] - abreast[1].position[1])).toBeGreaterThan(TOUCHING * 0.9);
});

test('a restored run goes on to the same bits', () => {
  const simulation = createSimulation(walkers({ scatter: { count: 20, area: [500, 200, 100, 140] } }));
  simulation.step(60);
  const saved = simulation.snapshot();
  const [first, again] = times(2, () => {
    simulation.restore(saved);
    simulation.step(200);
    return simulation.agents('us');
  });
  expect(again).toEqual(first);
});

function restOf(project) {
  const states = history(32, project).slice(-120);
  const turns = states
    .slice(1)
    .flatMap((now, step) => now.map(({ facing }, index) => degreesBetween(facing, states[step][index].facing)));
  return {
    ends: states.at(-1),
    speed: average(states.flat().map(({ velocity }) => lengthOf(velocity))),
    turning: 60 * average(turns),
  };
}

test.each([
  [1, 12, false],
  [2, 40, false],
  [3, 40, true],
  [4, 120, false],
])('with seed %i, %i who are sent to one point pack round it, stop, and have arrived', (seed, count, solid) => {
  const { ends, speed, turning } = restOf(walkers({ solid, scatter: { count, area: [50, 50, 300, 440] } }, { seed }));
  expect(ends.filter(({ signals }) => !signals.arrived)).toEqual([]);
  expect(speed).toBeLessThan(0.5);
  expect(turning).toBeLessThan(2);
  expect(gapOf(ends)).toBeGreaterThan(TOUCHING * 0.98);
  expect(most(ends.map(({ position }) => between(position, EAST)))).toBeLessThan(TOUCHING * Math.sqrt(count));
});

test.each([
  [
    'someone stands on their goal',
    { scatter: { count: 12, area: [50, 50, 300, 440] } },
    [{ id: 'them', agents: [at(EAST)] }],
  ],
  [
    'their goals are too close to fit',
    {
      agents: times(12, (index) =>
        towards([700 + 7 * (index % 4), 270 + 7 * Math.floor(index / 4)], [200, 100 + 30 * index]),
      ),
    },
    [],
  ],
])('they come to rest when %s', (_, us, others) => {
  const { ends, speed } = restOf(walkers(us, {}, others));
  expect(ends.filter(({ signals }) => !signals.arrived)).toEqual([]);
  expect(speed).toBeLessThan(0.5);
});

test('a crowd that has come to rest sets off again when its goal moves', () => {
  const simulation = createSimulation(walkers({ scatter: { count: 30, area: [500, 150, 200, 240] } }));
  simulation.step(900);
  simulation.moveTarget('goal', WEST);
  simulation.step(2);
  expect(simulation.agents('us').some(({ signals }) => signals.arrived)).toBe(false);
  simulation.step(900);
  expect(most(simulation.agents('us').map(({ position }) => between(position, WEST)))).toBeLessThan(70);
});
