import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSimulation, parseProject, serializeProject } from '../../src/index.ts';
import { at, between, from, named, node, projectOf, seeded, times } from '../support.ts';

const withFood = (project, food) => ({
  ...project,
  scene: { ...project.scene, groups: [...project.scene.groups, { id: 'food', ...food }] },
});

function listening(project, options) {
  const simulation = createSimulation(project, options);
  const events = [];
  simulation.onEvent((event) => events.push({ ...event, time: simulation.time }));
  return { simulation, events };
}

const catching = (group, inputs = {}) => [
  node('nearest', { group }),
  node('catch', { target: from('nearest.target'), ...inputs }),
  named('caught', 'signal', { value: from('catch.caught') }),
  named('count', 'signal', { value: from('catch.count') }),
  node('sum'),
];

const born = (spawner, scene, more) => {
  const simulation = createSimulation(projectOf([], { spawners: [spawner], ...more }, scene));
  simulation.step();
  return simulation.agents('us').map(({ position }) => position);
};

describe('a spawner', () => {
  test('brings each wave at the end of the step in which it is due', () => {
    const { simulation, events } = listening(projectOf([], { spawners: [{ count: 2, every: 0.1, waves: 4 }] }));
    expect(simulation.agents('us')).toEqual([]);
    simulation.step(120);
    expect(events.map(({ time }) => Math.round(time * 60))).toEqual([1, 1, 6, 6, 12, 12, 18, 18]);
    expect(events.map(({ agent }) => agent)).toEqual(simulation.handles('us'));
  });

  test('keeps its pace whatever the length of the steps', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 700 }), { minLength: 1 }), (milliseconds) => {
        const simulation = createSimulation(projectOf([], { spawners: [{ count: 3, start: 0.2, every: 0.25 }] }));
        for (const length of milliseconds) simulation.steer(length / 1000);
        const total = milliseconds.reduce((sum, length) => sum + length);
        expect(simulation.agents('us')).toHaveLength(3 * (Math.floor((total - 200) / 250) + 1));
      }),
      seeded(40),
    );
  });

  test('fills the room that was made in the same step, and no more', () => {
    const nodes = [node('leave', { when: true }), node('sum')];
    const { simulation, events } = listening(projectOf(nodes, { spawners: [{ count: 9, every: 1 / 60 }], most: 2 }));
    simulation.step(2);
    expect(events.map(({ type }) => type)).toEqual(['spawned', 'spawned', 'left', 'left', 'spawned', 'spawned']);
  });

  test('places newcomers clear of walls, furniture, tiles, obstacles and one another', () => {
    const scene = {
      walls: [
        {
          points: [
            [100, 0],
            [100, 200],
          ],
        },
        {
          points: [
            [120, 20],
            [180, 20],
            [180, 80],
            [120, 80],
          ],
          closed: true,
        },
      ],
      tiles: { size: 50, rows: ['', '', '', '#'] },
      obstacles: [{ position: [50, 50], radius: 30 }],
    };
    for (const seed of times(10, (index) => index)) {
      const places = born({ area: [0, 0, 200, 200], count: 50 }, { ...scene, seed });
      const gapToBox = ([x, y], left, top, side) =>
        Math.hypot(Math.max(left - x, 0, x - left - side), Math.max(top - y, 0, y - top - side));
      expect(places).toHaveLength(50);
      for (const [index, place] of places.entries()) {
        const gaps = [Math.abs(place[0] - 100), gapToBox(place, 120, 20, 60), gapToBox(place, 0, 150, 50)];
        const apart = places.slice(0, index).map((other) => between(place, other) - 6);
        expect(Math.min(...gaps, ...apart, between(place, [50, 50]) - 30)).toBeGreaterThanOrEqual(6);
      }
    }
  });

  test('brings them all the same where there is no room', () => {
    expect(born({ area: [7, 9, 0, 0], count: 3000 }, {}, { most: 3000 })).toEqual(times(3000, () => [7, 9]));
  });

  test('places by the seed', () => {
    const places = (seed) => born({ count: 3 }, { seed });
    expect(places(1)).toEqual(places(1));
    expect(places(1)).not.toEqual(places(2));
  });

  test('can be changed while it runs', () => {
    const simulation = createSimulation(projectOf([], { spawners: [{}] }));
    simulation.step(30);
    simulation.set('scene.groups.us.spawners.0.count', 4);
    simulation.step(60);
    expect(simulation.agents('us')).toHaveLength(5);
  });

  test('that could pass the limit on agents is refused by name', () => {
    const spawners = [
      { count: 10, waves: 3 },
      { count: 400_000, waves: 3 },
    ];
    const project = (most) => JSON.stringify(projectOf([], { spawners, most }));
    expect(parseProject(project(1_000_000)).problems).toEqual([]);
    expect(parseProject(project(2_000_000)).problems[0].message).toMatch(
      /scene\.groups\.us\.spawners\.1: This spawner could bring the scene to 1,200,030 agents/,
    );
  });

  test.each([{ spawners: [{}] }, { most: 3 }, { brain: undefined }])('a group with %o needs version 2', (fields) => {
    expect(JSON.parse(serializeProject(projectOf([], fields))).version).toBe(2);
  });
});

describe('Catch', () => {
  test('takes what it touches, says so for one think, and counts', () => {
    const project = withFood(projectOf(catching('food'), { agents: [at([0, 0])] }), {
      agents: [at([12, 0]), at([13, 0])],
    });
    const { simulation, events } = listening(project);
    const [[eater], [food]] = ['us', 'food'].map((id) => simulation.handles(id));
    const signals = times(3, () => {
      simulation.step();
      return Object.values(simulation.agent(eater).signals);
    });
    expect(signals).toEqual([
      [false, 0],
      [true, 1],
      [false, 1],
    ]);
    expect(events).toEqual([
      { type: 'caught', agent: food, group: 'food', position: [12, 0], other: eater, time: 1 / 60 },
    ]);
  });

  test.each([
    ['the nearest', [-9, 8], [0, 1]],
    ['of equals the oldest', [8, -8], [1, 0]],
  ])('%s of several wins', (_, places, counts) => {
    const agents = places.map((x) => at([x, 0]));
    const simulation = createSimulation(withFood(projectOf(catching('food'), { agents }), { agents: [at([0, 0])] }));
    simulation.step(2);
    expect(simulation.agents('us').map(({ signals }) => signals.count)).toEqual(counts);
  });

  test('of equals in two groups, the earlier group wins', () => {
    const others = [{ id: 'them', nodes: catching('food'), agents: [at([-8, 0])] }];
    const project = projectOf(catching('food'), { agents: [at([99, 0]), at([8, 0])] }, {}, others);
    const { simulation, events } = listening(withFood(project, { agents: [at([0, 0])] }));
    simulation.step();
    expect(events.map(({ other }) => other)).toEqual([simulation.handles('us')[1]]);
  });

  test.each([
    ['takes one at each think', {}, [1, 2]],
    ['waits a think after a catch, if its brain may stop it', { when: from('always.result') }, [1, 3]],
  ])('%s', (_, inputs, steps) => {
    const nodes = [named('always', 'compare', { a: 1, b: 0, is: 'above' }), ...catching('food', inputs)];
    const project = withFood(projectOf(nodes, { agents: [at([0, 0])] }), {
      agents: times(2, () => at([1, 0])),
    });
    const { simulation, events } = listening(project);
    simulation.step(9);
    expect(events.map(({ time }) => Math.round(time * 60))).toEqual(steps);
  });

  test('does not take what appears behind it between two thinks', () => {
    const runner = { agents: [{ position: [0, 0], velocity: [120, 0] }], thinkEvery: 30 };
    const simulation = createSimulation(withFood(projectOf(catching('food'), runner), {}));
    simulation.step(29);
    simulation.input({ place: [{ group: 'food', position: [15, 0] }] });
    simulation.step(60);
    expect(simulation.agents('food')).toHaveLength(1);
  });

  test('two can catch each other at once', () => {
    const { simulation, events } = listening(projectOf(catching('us'), { agents: [at([0, 0]), at([5, 0])] }));
    const handles = simulation.handles('us');
    simulation.step();
    expect(events.map(({ other }) => other)).toEqual(handles.toReversed());
  });

  test('one that leaves gets away', () => {
    const others = [{ id: 'them', nodes: [node('leave', { when: true }), node('sum')], agents: [at([1, 0])] }];
    const { simulation, events } = listening(projectOf(catching('them'), { agents: [at([0, 0])] }, {}, others));
    simulation.step(2);
    expect(events.map(({ type }) => type)).toEqual(['left']);
    expect(simulation.agents('us')[0].signals.count).toBe(0);
  });

  const foodLeft = (us, scene, inputs) => {
    const project = withFood(projectOf(catching('food', inputs), us, scene), {
      agents: [at([100, 0])],
      solid: us.solid,
    });
    const simulation = createSimulation(project);
    simulation.step(120);
    return simulation.agents('food').length;
  };

  test('reaches as far as it is told, only when it is told, and not through a wall', () => {
    const us = { agents: [at([70, 0])] };
    const walls = [
      {
        points: [
          [85, -50],
          [85, 50],
        ],
      },
    ];
    expect(foodLeft(us, {}, { within: 17 })).toBe(1);
    expect(foodLeft(us, {}, { within: 18 })).toBe(0);
    expect(foodLeft(us, {}, { within: 18, when: false })).toBe(1);
    expect(foodLeft(us, { walls }, { within: 18 })).toBe(1);
  });

  test.each([
    ['jumps over it in one step', { maxSpeed: 3600, agents: [at([10, 0], [3600, 0])] }],
    ['passes it between two thinks', { thinkEvery: 30, agents: [at([10, 0], [120, 0])] }],
    ['is solid, as its prey is', { solid: true, agents: [at([10, 0], [120, 0])] }],
  ])('does not miss when it %s', (_, us) => expect(foodLeft(us)).toBe(0));

  test('Keep clear does not keep it from its prey', () => {
    const nodes = [...catching('food'), node('seek', { target: from('nearest.target') })];
    const project = projectOf([...nodes, node('keep-clear', { force: from('seek') })], { agents: [at([0, 0])] });
    const simulation = createSimulation(withFood(project, { agents: [at([100, 0]), at([112, 5])] }));
    simulation.step(240);
    expect(simulation.agents('food')).toEqual([]);
  });
});

describe('a game', () => {
  const churning = () =>
    withFood(projectOf(catching('food', { within: 60 }), { scatter: { count: 6, speed: 50 }, solid: true }), {
      spawners: [{ count: 7, every: 0.1 }],
      solid: true,
    });

  test('keeps arrays that follow the births and deaths', () => {
    const simulation = createSimulation(churning());
    const arrays = simulation.arrays('food');
    for (let step = 0; step < 60; step++) {
      simulation.step();
      expect([...arrays.x]).toEqual(simulation.agents('food').map(({ position }) => position[0]));
    }
  });

  test('runs the same whether or not it listens, and again after a restore', () => {
    const [quiet, { simulation, events }] = [createSimulation(churning()), listening(churning())];
    simulation.onContact(({ agent }) => simulation.agent(agent));
    simulation.step(50);
    const snapshot = simulation.snapshot();
    const future = () => {
      events.length = 0;
      simulation.step(100);
      return [...events];
    };
    const first = future();
    simulation.restore(snapshot);
    expect(future()).toEqual(first);
    expect(new Set(first.map(({ type }) => type))).toEqual(new Set(['spawned', 'caught']));
    quiet.step(150);
    expect(simulation.agents('food')).toEqual(quiet.agents('food'));
  });

  test('records the agents that a player places, up to the most', () => {
    const project = withFood(projectOf([], {}), { most: 2 });
    const { simulation, events } = listening(project);
    simulation.step(3);
    for (const x of [1, 2, 3]) simulation.input({ place: [{ group: 'food', position: [x, 5] }] });
    simulation.step(3);
    expect(events.map(({ type, position }) => [type, ...position])).toEqual([
      ['spawned', 1, 5],
      ['spawned', 2, 5],
    ]);
    const again = listening(project, { replay: simulation.recording() });
    again.simulation.step(6);
    expect(again.events).toEqual(events);
    expect(() => simulation.input({ place: [{ group: 'fod', position: [0, 0] }] })).toThrow(/"fod".*"food"/);
    expect(() => simulation.input({ place: [{ group: 'food' }] })).toThrow(/position/);
  });

  test('finds that an agent with no brain coasts', () => {
    const simulation = createSimulation(withFood(projectOf([], {}), { agents: [at([0, 0], [60, 0])] }));
    simulation.step(60);
    expect(simulation.agents('food')[0]).toMatchObject({ position: [60, 0], steering: [0, 0] });
  });
});
