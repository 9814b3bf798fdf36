import { describe, expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address/address.ts';
import { createSimulation } from '../../src/index.ts';
import { about, at, between, example, expectNear, from, named, node, projectOf, times } from '../support.ts';

const coasting = (scene = {}, more = {}) =>
  createSimulation(projectOf([], { agents: [at([0, 0], [60, 0])], ...more }, scene));
const seeking = [node('target', { name: 'goal' }), node('seek', { target: from('target.target') })];
const withGoal = { targets: [{ id: 'goal', position: [500, 0] }] };
const twoAtRest = { agents: [at([0, 0]), at([0, 0])] };
const steerings = (simulation) => simulation.agents('us').map(({ steering }) => steering);

describe('advance', () => {
  test('gives the same run at any frame rate, and draws where the agent is at that instant', () => {
    for (const rate of [24, 60, 144]) {
      const [simulation, reference] = times(2, () => createSimulation(example('rodent')));
      const steps = times(2 * rate, () => simulation.advance(1 / rate));
      expect(steps.reduce((total, count) => total + count)).toBe(120);
      reference.step(120);
      expect(simulation.agents('mice')).toEqual(reference.agents('mice'));
    }
    const simulation = coasting();
    const { drawX } = simulation.arrays('us');
    for (let frame = 1; frame <= 20; frame++) {
      simulation.advance(0.007);
      expect(drawX[0]).toBeCloseTo(60 * 0.007 * frame, 9);
    }
  });

  test('drops all but a quarter of a second of a long pause', () => {
    expect(coasting().advance(3600)).toBe(15);
  });

  test('does not draw an agent across the scene when it wraps or is teleported', () => {
    const simulation = coasting({ edges: 'wrap', size: [100, 100] }, { agents: [at([99.5, 5], [60, 0])] });
    simulation.advance(0.5 / 60);
    expect(simulation.arrays('us').drawX[0]).toBeCloseTo(0, 9);
    simulation.teleport(simulation.handles('us')[0], [40, 40]);
    expect(simulation.arrays('us').drawX[0]).toBe(40);
  });
});

describe('handles', () => {
  test('name the same agents while others come and go, and are never reused', () => {
    const simulation = createSimulation(projectOf([], twoAtRest, {}, [{ id: 'them', agents: [at([7, 7])] }]));
    const [[first, second], [other]] = ['us', 'them'].map(simulation.handles);
    const third = simulation.add('us', [30, 0], [0, 60]);
    simulation.remove(first);
    simulation.remove(simulation.add('us', [1, 1]));
    const fourth = simulation.add('us', [40, 0]);
    simulation.step();
    expect(simulation.handles('us')).toEqual([second, third, fourth]);
    expect([third, other].map((handle) => simulation.agent(handle).position)).toEqual([
      [30, 1],
      [7, 7],
    ]);
    expect([simulation.has(first), new Set([first, second, third, fourth, other]).size]).toEqual([false, 5]);
  });

  test("an agent's random numbers and memory do not depend on who else lives", () => {
    const [alone, crowded] = times(2, () => createSimulation(projectOf([node('wander')], twoAtRest)));
    const [first, second] = crowded.handles('us');
    for (const simulation of [alone, crowded]) simulation.step(30);
    crowded.remove(first);
    crowded.add('us', [5, 5]);
    for (const simulation of [alone, crowded]) simulation.step(30);
    expect(crowded.agent(second)).toEqual(alone.agent(second));
  });

  test('agents added by the game run as if the file had placed them', () => {
    const project = example('flock');
    const placed = createSimulation(project);
    const { id, ...group } = project.scene.groups[0];
    project.scene.groups[0] = { ...group, id, agents: [], scatter: undefined };
    const added = createSimulation(project);
    for (const { position, velocity } of placed.agents(id)) added.add(id, position, velocity);
    const byFile = createSimulation({
      ...project,
      scene: {
        ...project.scene,
        groups: [
          {
            ...project.scene.groups[0],
            agents: placed.agents(id).map(({ position, velocity }) => at(position, velocity)),
          },
        ],
      },
    });
    for (const simulation of [byFile, added]) simulation.step(30);
    expect(added.agents(id)).toEqual(byFile.agents(id));
  });

  test('a removed agent is no longer sensed', () => {
    const simulation = createSimulation(
      projectOf(about('seek'), { agents: [at([0, 0])] }, {}, [{ id: 'them', agents: [at([9, 0]), at([0, 50])] }]),
    );
    simulation.remove(simulation.handles('them')[0]);
    simulation.step();
    expect(steerings(simulation)).toEqual([[0, 120]]);
  });
});

test('the arrays are the live state, and not copies', () => {
  const simulation = coasting();
  const arrays = simulation.arrays('us');
  simulation.step(3);
  expect([arrays.x[0], simulation.arrays('us')]).toEqual([3, arrays]);
  expect(simulation.arrays('us').x).toBe(arrays.x);
  arrays.y[0] = 8;
  expect(simulation.agents('us')[0].position).toEqual([3, 8]);
});

test('a teleport passes through a wall, and keeps the velocity unless given one', () => {
  const simulation = coasting({
    walls: [
      {
        points: [
          [50, -50],
          [50, 50],
        ],
      },
    ],
  });
  const [agent] = simulation.handles('us');
  simulation.teleport(agent, [100, 0]);
  simulation.step();
  expect(simulation.agent(agent)).toMatchObject({ position: [101, 0], contacts: 0 });
  simulation.teleport(agent, [100, 0], [0, 60]);
  expect(simulation.agent(agent).heading).toEqual([0, 1]);
});

test('a moved obstacle stops an agent, and the contact is told once', () => {
  const simulation = coasting({ obstacles: [{ position: [0, 400], radius: 10 }] });
  const [events, unheard] = [[], []];
  simulation.onContact((event) => events.push(event));
  simulation.onContact((event) => unheard.push(event))();
  const { x } = simulation.arrays('us');
  simulation.step();
  simulation.moveObstacle(0, [50, 0]);
  simulation.step(60);
  expect(x[0]).toBeCloseTo(34, 2);
  expect(events).toEqual([
    { agent: simulation.handles('us')[0], position: [expect.closeTo(34, 2), 0], group: 'us', other: null },
  ]);
  expect(unheard).toEqual([]);
});

test('a listener may remove an agent that has met another', () => {
  const simulation = coasting({}, { solid: true, agents: [at([0, 0], [60, 0]), at([40, 0])] });
  const [kinds, handles] = [[], simulation.handles('us')];
  simulation.onContact((event) => {
    kinds.push(event.other);
    simulation.remove(event.agent);
  });
  simulation.step(60);
  expect([kinds, simulation.agents('us')]).toEqual([handles.toReversed(), []]);
});

test("an agent's own target stands in for the scene's, until it is taken away", () => {
  const simulation = createSimulation(projectOf(seeking, { ...twoAtRest, maxForce: 0 }, withGoal));
  const [first] = simulation.handles('us');
  simulation.setOwnTarget(first, 'goal', [0, 9]);
  simulation.moveTarget('goal', [-9, 0]);
  simulation.step();
  expect(steerings(simulation)).toEqual([
    [0, 120],
    [-120, 0],
  ]);
  simulation.setOwnTarget(first, 'goal', null);
  simulation.step();
  expect(steerings(simulation)).toEqual([
    [-120, 0],
    [-120, 0],
  ]);
});

test.each(['follow-path', 'patrol'])('%s takes each agent along its own path, and then along a new one', (type) => {
  const scene = {
    paths: [
      {
        id: 'route',
        points: [
          [0, 0],
          [300, 0],
        ],
      },
    ],
  };
  const simulation = createSimulation(projectOf([node(type, { path: 'route' })], twoAtRest, scene));
  const [first, second] = simulation.handles('us');
  const passes = (agent, place) =>
    times(900, () => {
      simulation.step();
      return between(simulation.agent(agent).position, place);
    }).some((distance) => distance < 25);
  simulation.setOwnPath(first, 'route', [
    [0, 0],
    [0, 200],
    [-200, 200],
  ]);
  expect(passes(first, [-200, 200])).toBe(true);
  expect(Math.abs(simulation.agent(second).position[1])).toBeLessThan(60);
  simulation.setOwnPath(first, 'route', [simulation.agent(first).position, [-200, -200]]);
  expect(passes(first, [-200, -200])).toBe(true);
});

test('restore goes back to the same bits, with the agents, paths and scenery of then', () => {
  const simulation = createSimulation(example('games/piper'));
  const [mouse] = simulation.handles('mice');
  simulation.step(50);
  const snapshot = simulation.snapshot();
  const playOn = () => {
    simulation.step(40);
    const newcomer = simulation.add('mice', [100, 100]);
    simulation.remove(mouse);
    simulation.moveObstacle(0, [200, 200]);
    simulation.setObstacles(simulation.obstacles().slice(0, 3));
    simulation.moveTarget('cheese', [700, 200]);
    simulation.set('mouse.avoidWeight.weight', 1);
    simulation.step(100);
    return [newcomer, simulation.time, simulation.agents('mice'), simulation.agents('cats')];
  };
  const first = playOn();
  for (let again = 0; again < 2; again++) {
    simulation.restore(snapshot);
    expect(simulation.has(mouse)).toBe(true);
    expect(playOn()).toEqual(first);
  }
});

test('a swapped brain takes over at once, and a node that stays keeps its memory', () => {
  const project = example('rodent');
  const [swapped, tuned] = times(2, () => createSimulation(project));
  const edited = withAddress(project, 'rodent.seekWeight.weight', 2);
  const extra = named('idle', 'weight', { force: [0, 0] });
  const nodes = edited.brains[0].nodes.map((one) =>
    one.type === 'sum' ? { ...one, inputs: { forces: [...one.inputs.forces, from('idle')] } } : one,
  );
  for (const simulation of [swapped, tuned]) simulation.step(100);
  swapped.swapBrains({ ...edited, brains: [{ ...edited.brains[0], nodes: [extra, ...nodes] }] });
  tuned.set('rodent.seekWeight.weight', 2);
  for (const simulation of [swapped, tuned]) simulation.step(100);
  expect(swapped.agents('mice')).toEqual(tuned.agents('mice'));
});

test('steering only gives limited forces for the state that the game wrote, and moves nobody', () => {
  const simulation = createSimulation(projectOf(seeking, { agents: [at([0, 0])], maxForce: 100 }, withGoal));
  const { x, y, velocityY, forceX, forceY } = simulation.arrays('us');
  [x[0], velocityY[0]] = [20, 160];
  simulation.steer(0.02);
  expectNear([forceX[0], forceY[0]], [60, -80]);
  expect([x[0], y[0], simulation.time, simulation.agents('us')[0].heading]).toEqual([20, 0, 0.02, [0, 1]]);
  x[0] = Number.NaN;
  expect(() => simulation.steer()).toThrow(/"us".* at 0 is not finite/);
});

test.each([
  [/handle 2.*removed/, (game, { gone }) => game.teleport(gone, [0, 0])],
  [/handle/, (game, { gone }) => game.remove(gone)],
  [/handle "0"/, (game) => game.agent('0')],
  [/position.*NaN/, (game, { mouse }) => game.teleport(mouse, [Number.NaN, 0])],
  [/velocity/, (game, { mouse }) => game.teleport(mouse, [1, 1], [0])],
  [/Did you mean "mice"/, (game) => game.add('mise', [0, 0])],
  [/position/, (game) => game.add('mice', { x: 1, y: 2 })],
  [/Did you mean "greed"/, (game, { mouse }) => game.setOwnParameter(mouse, 'gred', 1)],
  [/finite/, (game, { mouse }) => game.setOwnParameter(mouse, 'greed', Infinity)],
  [/Did you mean "cheese"/, (game) => game.moveTarget('chese', [0, 0])],
  [
    /no path/,
    (game, { mouse }) =>
      game.setOwnPath(mouse, 'way', [
        [0, 0],
        [1, 1],
      ]),
  ],
  [/velocity/, (game, { mouse }) => game.teleport(mouse, [1, 1], 0)],
  [/radius/, (game) => game.setObstacles([{ position: [0, 0], radius: -1 }])],
  [/Did you mean "scared"/, (game, { mouse }) => game.signal(mouse, 'scarred')],
  [/5 obstacles/, (game) => game.moveObstacle(5, [0, 0])],
  [/seconds/, (game) => game.advance(Number.NaN)],
  [/seconds/, (game) => game.steer(0)],
  [/same simulation/, (game) => game.restore({ time: 0 })],
  [/brain/, (game) => game.swapBrains(example('rodent'))],
  [/avoidWeight/, (game) => game.set('mouse.avoidWieght.weight', 1)],
])('a wrong call says %s, and changes nothing', (message, call) => {
  const [game, reference] = times(2, () => createSimulation(example('games/piper')));
  const [gone, mouse] = game.handles('mice');
  for (const simulation of [game, reference]) simulation.remove(gone);
  expect(() => call(game, { gone, mouse })).toThrow(message);
  for (const simulation of [game, reference]) simulation.step(5);
  expect(game.agents('mice')).toEqual(reference.agents('mice'));
});

test('one that is already against a wall is still told of a newcomer', () => {
  const agents = [at([10, 50], [-60, 0]), at([60, 50], [-60, 0])];
  const simulation = coasting({ edges: 'solid' }, { solid: true, agents });
  const [[cornered, cat], met] = [simulation.handles('us'), []];
  simulation.onContact(({ agent, other }) => agent === cornered && met.push(other));
  simulation.step(90);
  expect(met).toEqual([null, cat]);
});

test('new obstacles are sensed and are solid', () => {
  const simulation = coasting();
  simulation.setObstacles([{ position: [50, 0], radius: 10 }]);
  simulation.step(60);
  expect(simulation.agents('us')[0].position[0]).toBeCloseTo(34, 2);
});

test("a group's object of arrays follows it as agents come and go, and a NaN in it is never let through", () => {
  const simulation = coasting();
  const arrays = simulation.arrays('us');
  simulation.add('us', [9, 9]);
  simulation.step();
  expect([...arrays.drawX]).toEqual([1, 9]);
  arrays.headingX[1] = Number.NaN;
  simulation.add('us', [0, 0]);
  expect(() => simulation.advance(0.01)).toThrow('at 1 is not finite');
});

test('restore forgets the input since, and from a listener ends the frame', () => {
  const [simulation, reference] = times(2, () => createSimulation(example('games/piper')));
  const start = simulation.snapshot();
  simulation.step(30);
  simulation.input({ pointer: [900, 270] });
  const stopListening = simulation.onContact(() => simulation.restore(start));
  simulation.teleport(simulation.handles('mice')[0], [330, 150]);
  simulation.step(10);
  stopListening();
  expect(simulation.time).toBe(0);
  for (const one of [simulation, reference]) one.step(90);
  expect(simulation.agents('mice')).toEqual(reference.agents('mice'));
  expect(simulation.signal(simulation.handles('mice')[0], 'scared')).toBe(false);
});

test("set puts a moved target back, though the project's value is the same", () => {
  const simulation = createSimulation(projectOf(seeking, { agents: [at([0, 0])] }, withGoal));
  simulation.moveTarget('goal', [0, 9]);
  simulation.set('scene.targets.goal.position', [500, 0]);
  simulation.step();
  expect(steerings(simulation)).toEqual([[120, 0]]);
});

test('setting one coordinate of a moved target leaves the other where the game put it', () => {
  const simulation = createSimulation(projectOf(seeking, { agents: [at([0, 0])] }, withGoal));
  simulation.moveTarget('goal', [9, 400]);
  simulation.set('scene.targets.goal.position.x', 300);
  simulation.step();
  expectNear(steerings(simulation)[0], [72, 96]);
});

test('an agent touches nothing once the last obstacle has gone, so the next hit counts', () => {
  const rock = (x) => [{ position: [x, 100], radius: 20 }];
  const nodes = [
    node('touching'),
    named('felt', 'signal', { value: from('touching.touching') }),
    node('seek', { target: [5000, 100] }),
  ];
  const simulation = createSimulation(projectOf(nodes, { agents: [at([100, 100])] }, { obstacles: rock(140) }));
  const after = (steps, obstacles) => {
    simulation.setObstacles(obstacles);
    simulation.step(steps);
    const [{ signals, contacts }] = simulation.agents('us');
    return [signals.felt, contacts];
  };
  expect([after(120, rock(140)), after(2, []), after(120, rock(150))]).toEqual([
    [true, 1],
    [false, 1],
    [true, 2],
  ]);
});

test('a listener that throws costs the others no event and the run no time, and its first error comes out', () => {
  const heap = projectOf([node('seek', { target: [480, 270] })], { solid: true, scatter: { count: 20 } });
  const [calm, troubled] = [createSimulation(heap), createSimulation(heap)];
  let thrown = 0;
  troubled.onContact(() => {
    throw new Error(`number ${++thrown}`);
  });
  const heard = [calm, troubled].map((simulation) => {
    const events = [];
    simulation.onContact((event) => events.push(event));
    return events;
  });
  const arrays = troubled.arrays('us');
  calm.step(300);
  expect(() => troubled.step(300)).toThrow(/^number 1$/);
  expect([troubled.time, heard[1], arrays.drawX]).toEqual([5, heard[0], calm.arrays('us').drawX]);
});

test('a field goes round the obstacles that a game sets, as it does round those of the project', () => {
  const scene = { ...withGoal, fields: [{ id: 'way', target: 'goal' }] };
  const obstacles = [{ position: [300, 50], radius: 100 }];
  const [set, bare, listed] = [scene, scene, { ...scene, obstacles }].map((level) =>
    createSimulation(projectOf([node('follow-field', { field: 'way' })], { agents: [at([100, 100])] }, level)),
  );
  set.setObstacles(obstacles);
  for (const simulation of [set, bare, listed]) simulation.step();
  expect(steerings(set)).toEqual(steerings(listed));
  expect(steerings(set)).not.toEqual(steerings(bare));
});

describe('a loop over the arrays that adds and removes agents', () => {
  const inLine = (...places) => ({ agents: places.map((x) => at([x, 0])) });

  test.each(['agent', 'agents', 'newcomer'])('misses nobody when it reads by %s as it goes', (way) => {
    const simulation = createSimulation(projectOf([], inLine(900, 10, 900, 20, 30)));
    const arrays = simulation.arrays('us');
    for (const [index, handle] of simulation.handles('us').entries()) {
      if (arrays.x[index] > 800) simulation.remove(handle);
      else if (way === 'agent') simulation.agent(handle);
      else if (way === 'agents') simulation.agents('us');
      else simulation.agent(simulation.add('us', [-1, 0]));
    }
    const places = simulation.agents('us').map(({ position }) => position[0]);
    expect(places.filter((x) => x > 0)).toEqual([10, 20, 30]);
  });

  test.each(['handles', 'arrays', 'snapshot'])('can go on with the arrays that it took, after %s', (call) => {
    const simulation = createSimulation(projectOf([], inLine(1, 2, 3)));
    const arrays = simulation.arrays('us');
    const { x, drawX } = arrays;
    simulation.remove(simulation.handles('us')[0]);
    simulation[call]('us');
    expect([...x, ...drawX]).toEqual([1, 2, 3, 1, 2, 3]);
    expect([...arrays.x, ...arrays.drawX]).toEqual([2, 3, 2, 3]);
  });

  test('reads a newcomer just as it will be once it has a row', () => {
    const simulation = coasting();
    const newcomer = simulation.add('us', [5, 5], [0, 30]);
    simulation.teleport(newcomer, [7, 8], [0, 0]);
    const early = simulation.agent(newcomer);
    expect(early).toMatchObject({ position: [7, 8], velocity: [0, 0], heading: [0, 1] });
    simulation.step(0);
    expect(simulation.agent(newcomer)).toEqual(early);
  });
});

test('a new node in the place of one that has moved down the list starts with no memory', () => {
  const timers = (...ids) => {
    const ages = ids.map((id) => named(`${id}Age`, 'signal', { value: from(`${id}.seconds`) }));
    return projectOf([...ids.map((id) => named(id, 'timer')), ...ages, node('cruise')], twoAtRest);
  };
  const simulation = createSimulation(timers('p', 'q'));
  simulation.step(60);
  simulation.swapBrains(timers('r', 'p'));
  simulation.step(30);
  const { pAge, rAge } = simulation.agents('us')[0].signals;
  expect(pAge - rAge).toBeCloseTo(1, 1);
});
