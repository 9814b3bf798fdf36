import { expect, test } from 'vitest';
import { createSimulation } from '../../src/index.ts';
import {
  agentsAfter,
  at,
  between,
  expectNear,
  from,
  lengthOf,
  most,
  named,
  node,
  projectOf,
  times,
  trackOf,
} from '../support.ts';
import { chain, goingTo, journey, middleOf, rubble, tiled, wall } from '../travelling.ts';

const lone = { agents: [at([100, 100])] };
const screen = { walls: [wall(300, -1000, 300, 250)] };
const first = (simulation) => simulation.agents('us')[0];

test('its distance is that of the taut line round the end of a wall', () => {
  const [{ signals }] = agentsAfter(3, journey({ ...lone, radius: 0.01, maxSpeed: 1e-6 }, [500, 100], screen));
  // Two sides of 200 by 150.
  expect(signals.distance).toBeCloseTo(500, 1);
});

test.each([
  ['usual', {}],
  ['wide', { radius: 15 }],
  ['heavy', { mass: 20 }],
  ['light', { mass: 0.01 }],
  ['fast', { maxSpeed: 1000, maxForce: 3000 }],
  ['slow to turn', { maxTurnRate: 90 }],
  ['slow to think', { thinkEvery: 15 }],
  ['stepped 5 times a second', { stepsPerSecond: 5 }],
  ['stepped 240 times a second', { stepsPerSecond: 240 }],
])('a body that is %s gets as far as it can, touches nothing, and stops', (_, { stepsPerSecond = 60, ...body }) => {
  const { level, freePlace } = rubble(3, 14, 10);
  const agents = times(12, () => ({ ...at(freePlace()), targets: { goal: freePlace() } }));
  const ends = agentsAfter(60 * stepsPerSecond, journey({ ...body, agents }, [0, 0], { ...level, stepsPerSecond }));
  for (const [index, { position, velocity, contacts, signals }] of ends.entries()) {
    expect([contacts, signals.arrived]).toEqual([0, signals.reachable]);
    expect(lengthOf(velocity)).toBeLessThan(0.5);
    if (signals.reachable) expectNear(position, agents[index].targets.goal, 10);
  }
  expect(ends.filter(({ signals }) => signals.arrived).length).toBeGreaterThan(8);
});

test('one that starts against a wall, or inside the tiles, gets there too', () => {
  const level = tiled('.......', '.#.##..', '...#...', '.......');
  const besideTile = times(41, (index) => 28 + index).flatMap((along) => [
    [26, along],
    [along, 70],
  ]);
  const agents = [...besideTile, middleOf(1, 1), [97, 63]].map((start) => at(start));
  const ends = agentsAfter(400, journey({ agents }, middleOf(4, 2), level));
  expect(ends.filter(({ signals }) => !signals.arrived).map(({ position }) => position)).toEqual([]);
});

test('a solid crowd presses through a gap of two bodies', () => {
  const us = { solid: true, scatter: { count: 40, area: [100, 100, 150, 200] } };
  const level = { edges: 'solid', walls: [wall(300, 0, 300, 187), wall(300, 213, 300, 540)] };
  expect(agentsAfter(1800, journey(us, [500, 100], level)).filter(({ position }) => position[0] < 300)).toEqual([]);
});

test('a goal that hops from tile to tile is chased without a stop', () => {
  const simulation = createSimulation(journey({ ...lone, thinkEvery: 6 }, [500, 100], screen));
  for (let hop = 0; hop < 15; hop++) {
    simulation.moveTarget('goal', [500, 100 + 32 * (hop % 2)]);
    simulation.step(12);
    expect(first(simulation).signals.searching).toBe(false);
  }
  expect(first(simulation).position[0]).toBeGreaterThan(330);
});

test('in metres it goes as it does in pixels', () => {
  const inMetres = { scale: 0.01, size: [9.6, 5.4], walls: [wall(3, -10, 3, 2.5)] };
  const [pixels] = agentsAfter(150, journey(lone, [500, 100], screen));
  const [metres] = agentsAfter(150, journey({ agents: [at([1, 1])] }, [5, 1], inMetres));
  expectNear([metres.position[0] * 100, metres.position[1] * 100], pixels.position, 0.5);
});

test('pushed off, it finds its way again', () => {
  const simulation = createSimulation(
    journey(lone, [500, 100], { walls: [...screen.walls, wall(50, 400, 200, 400, 200, 500)] }),
  );
  simulation.step(60);
  simulation.teleport(simulation.handles('us')[0], [180, 430], [0, 0]);
  simulation.step(600);
  expect(first(simulation)).toMatchObject({ contacts: 0, signals: { arrived: true } });
});

test('it has not arrived at a goal that is near, but behind a wall', () => {
  const track = trackOf(8, journey({ agents: [at([293, 100])] }, [307, 100], screen, { stopRadius: 20 }));
  const arrival = track.find(({ signals }) => signals.arrived);
  expect(arrival.position[0]).toBeGreaterThan(300);
});

test('having arrived is not left over from the last goal, and nor is having no way', () => {
  const simulation = createSimulation(journey({ agents: [at(middleOf(0, 0))] }, middleOf(1, 0), tiled('...#.')));
  const sentTo = (column, steps) => {
    simulation.moveTarget('goal', middleOf(column, 0));
    simulation.step(steps);
    return first(simulation).signals;
  };
  expect(sentTo(1, 120)).toMatchObject({ arrived: true, reachable: true });
  expect(sentTo(4, 1)).toMatchObject({ arrived: false, reachable: true, searching: true });
  expect(sentTo(4, 120)).toMatchObject({ arrived: false, reachable: false, searching: false });
  expect(sentTo(0, 1)).toMatchObject({ arrived: false, reachable: true });
});

test('it catches up with an agent that moves behind a wall, and with no target it gives no force', () => {
  const nodes = [node('nearest', { group: 'them' }), ...goingTo(from('nearest.target'))];
  const scene = { ...screen, targets: [{ id: 'goal', position: [0, 0] }] };
  const simulation = createSimulation(
    projectOf(nodes, lone, scene, [{ id: 'them', agents: [at([400, 50], [30, 10])] }]),
  );
  simulation.step(600);
  expectNear(first(simulation).position, simulation.agents('them')[0].position, 10);
  simulation.remove(simulation.handles('them')[0]);
  simulation.step();
  expect(first(simulation)).toMatchObject({ steering: [0, 0], contacts: 0, signals: { arrived: false } });
});

test('two uses of one subgraph each have a route of their own', () => {
  const uses = [
    named('toNear', 'subgraph', { place: [200, 100] }, { subgraph: 'measure' }),
    named('toFar', 'subgraph', { place: [500, 100] }, { subgraph: 'measure' }),
    ...['toNear', 'toFar'].map((id) => named(`${id}Way`, 'signal', { value: from(`${id}.way`) })),
    node('cruise', { speed: 0 }),
  ];
  const project = projectOf(uses, { ...lone, radius: 0.01 }, screen);
  project.brains.push({
    id: 'measure',
    subgraph: true,
    nodes: [
      named('place', 'input', { type: 'target' }),
      node('go-to', { target: from('place.value') }),
      named('way', 'result', { value: from('go-to.distance') }),
    ],
  });
  const [{ signals }] = agentsAfter(5, project);
  expect([signals.toNearWay, signals.toFarWay].map(Math.round)).toEqual([100, 500]);
});

test('it walks the corners that a game supplies, and asks only when it must', () => {
  const simulation = createSimulation(journey(lone, [500, 100], {}));
  const questions = [];
  simulation.setRouteFinder((agent, start, goal) => {
    questions.push([agent, goal]);
    return [[start[0], 400], goal];
  });
  const depths = times(900, () => {
    simulation.step();
    return first(simulation).position[1];
  });
  expect(most(depths)).toBeGreaterThan(395);
  expect(first(simulation).signals.arrived).toBe(true);
  expect(questions).toEqual([[simulation.handles('us')[0], [500, 100]]]);
});

test('a game that finds no route holds the agent, and one that gives no points is told so', () => {
  const simulation = createSimulation(journey(lone, [500, 100], {}));
  simulation.setRouteFinder(() => null);
  simulation.step(120);
  expect(first(simulation).signals.reachable).toBe(false);
  expectNear(first(simulation).position, [100, 100], 3);
  simulation.setRouteFinder(() => [1, 2]);
  simulation.moveTarget('goal', [0, 500]);
  expect(() => simulation.step(5)).toThrow(/A point of a route is an \[x, y\]/);
  simulation.setRouteFinder(null);
  simulation.step(600);
  expect(first(simulation).signals.arrived).toBe(true);
});

const patrolling = (findsWay, points, level) =>
  trackOf(
    40,
    projectOf([node('patrol', { path: 'round', wait: 0, findsWay })], lone, {
      ...level,
      paths: [{ id: 'round', points, closed: true }],
    }),
  );
const passes = (track, place) => track.some(({ position }) => between(position, place) < 16);

test('Patrol that finds the way reaches a point behind a wall, which otherwise stops it', () => {
  const points = chain(100, 100, 500, 100, 100, 400);
  const [finding, plain] = [true, false].map((findsWay) => patrolling(findsWay, points, screen));
  expect(points.map((point) => passes(finding, point))).toEqual([true, true, true]);
  expect(finding.at(-1).contacts).toBe(0);
  expect(passes(plain, points[2])).toBe(false);
});

test('Patrol goes on from as near as it can get to a point that is walled in', () => {
  const points = chain(100, 100, 500, 100, 100, 400);
  const track = patrolling(true, points, { walls: [{ ...wall(450, 50, 550, 50, 550, 150, 450, 150), closed: true }] });
  expect(points.map((point) => passes(track, point))).toEqual([true, false, true]);
});
