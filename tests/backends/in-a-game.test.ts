// A game cannot tell which back end it has, whatever it does between the steps.
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { planOf } from '../../src/compiler/plan-project.ts';
import { tableOf } from '../../src/expr/tables.ts';
import { withAddress } from '../../src/graph/address/address.ts';
import { createSimulation } from '../../src/index.ts';
import { targetMemories } from '../../src/runtime/population/own-values.ts';
import { restoreSnapshot, takeSnapshot } from '../../src/runtime/snapshot.ts';
import { from, mix, node, projectOf, seeded, times, worldOf } from '../support.ts';
import { bothWorlds, firstDifference, memorySizeOf } from './side-by-side.js';

function crowd(count, more = {}) {
  const nodes = [
    node('target', { name: 'goal' }),
    node('go-to', { target: from('target.target') }, { id: 'go' }),
    node('neighbours', { radius: 30, visibleOnly: true }),
    node('separation', { neighbours: from('neighbours.neighbours') }),
    node('avoid'),
    node('trigger'),
    node('signal', { value: from('trigger.fired') }),
    ...mix({ go: 1, separation: 0.5, avoid: 1 }),
    node('keep-clear', { force: from('mix') }, { id: 'clear' }),
  ];
  return projectOf(
    nodes,
    { scatter: { count, area: [0, 0, 200, 200] }, solid: true, ...more },
    {
      size: [400, 300],
      edges: 'solid',
      targets: [{ id: 'goal', position: [350, 150] }],
      obstacles: [{ position: [220, 100], radius: 25 }],
      walls: [
        {
          id: 'door',
          points: [
            [260, 120],
            [260, 200],
          ],
          open: false,
        },
      ],
      tiles: { size: 50, rows: ['........', '........', '........', '........'] },
    },
  );
}

const drifting = (count) => projectOf([node('wander')], { scatter: { count } });
const edited = (world, address, value) => world.setPlan(planOf(withAddress(world.plan.project, address, value)));
const snapshots = new WeakMap();

/** Each is given a whole number below 200. */
const ACTIONS = {
  add: (world, n) => world.population.add(0, { position: [n, 200 - n], velocity: [0, 0] }),
  remove: (world, n) => world.population.remove(world.population.handleAt(n % world.tables.agents.x.length)),
  moveObstacle: (world, n) => world.level.moveObstacle(0, [n, 100]),
  setObstacles: (world, n) =>
    world.level.replaceObstacles(
      tableOf(
        'obstacles',
        times(1 + (n % 3), (row) => ({ x: n, y: 80 * row, radius: 15 })),
      ),
    ),
  setTile: (world, n) => world.level.setTile(n % 4, (n >> 2) % 4, n % 3 > 0),
  setDoor: (world, n) => world.level.setDoors({ door: n % 2 === 0 }),
  moveTarget: (world, n) => world.tables.targets.y.fill(n),
  trigger: (world) => world.input.add(world.steps, { triggers: ['trigger'] }),
  setOwnTarget: (world, n) => world.remember(world.population.handleAt(n % 30), targetMemories('goal', [n, 20])),
  setRadius: (world, n) => edited(world, 'scene.groups.us.radius', 3 + (n % 5)),
  setSolid: (world, n) => edited(world, 'scene.groups.us.solid', n % 2 === 0),
  setThinkEvery: (world, n) => edited(world, 'scene.groups.us.thinkEvery', 1 + (n % 3)),
  rewire: (world, n) => edited(world, 'main.neighbours.visibleOnly', n % 2 === 0),
  castRays(world, n) {
    world.answers.canSee = n % 2 === 0 ? (row, x) => x * world.tables.agents.steeringX.at(row - 1) > 0 : undefined;
  },
  steer: (world, n) => world.steer(n / 4000 + 0.001),
  listen: (world) => world.contacts.meetingsDuring(() => world.stepInPlace()),
  listenAndLoseEngine: (world) =>
    world.contacts.meetingsDuring(() => {
      world.stepInPlace();
      world.backends.wasm?.moveOut();
    }),
  snapshot: (world) => void snapshots.set(world, [world.plan, takeSnapshot(world)]),
  restore: (world) => snapshots.has(world) && restoreSnapshot(world, ...snapshots.get(world)),
  loseEngine: (world) => world.backends.wasm?.moveOut(),
};

test('both back ends give the same bits and contacts, whatever is changed between the steps', () => {
  const action = fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(199));
  fc.assert(
    fc.property(fc.array(action, { minLength: 20, maxLength: 30 }), (actions) => {
      const worlds = bothWorlds(crowd(61));
      for (const [name, number] of actions) {
        const [first, second] = worlds.map((world) => ACTIONS[name](world, number));
        expect(second).toEqual(first);
        for (const world of [...worlds, ...worlds]) world.step();
        expect(firstDifference(worlds)).toBeUndefined();
      }
    }),
    seeded(25),
  );
});

test('sums too large to be exact are added in the same order', () => {
  const nodes = [node('neighbours', { radius: 1e9 }), node('cohesion', { neighbours: from('neighbours.neighbours') })];
  const worlds = bothWorlds(projectOf(nodes, { scatter: { count: 75, area: [0, 0, 1e8, 1e8] } }));
  for (const world of [...worlds, ...worlds]) world.step();
  expect(firstDifference(worlds)).toBeUndefined();
});

test('a heap that is too deep is refused in the same words, and leaves the same state', () => {
  const worlds = bothWorlds(projectOf([node('wander')], { solid: true, scatter: { count: 6000, area: [0, 0, 0, 0] } }));
  for (const world of worlds) expect(() => world.step()).toThrow('heaped on one another');
  expect(firstDifference(worlds)).toBeUndefined();
});

describe('the library', () => {
  afterEach(() => vi.restoreAllMocks());

  /** Counts the times that one is made. */
  function spyOn(name) {
    const Real = WebAssembly[name];
    return vi.spyOn(WebAssembly, name).mockImplementation(function construct(...args) {
      return new Real(...args);
    });
  }

  test('runs a small group as JavaScript, and changes over as it grows', () => {
    const world = worldOf(drifting(100));
    world.step();
    expect(world.backends.wasm).toBeUndefined();
    times(100, () => world.population.add(0, { position: [0, 0], velocity: [0, 0] }));
    times(100, () => world.step());
    expect(world.backends.wasm).toBeDefined();
  });

  test('runs a crowd where WebAssembly is turned off, and asks only once', () => {
    const [usual, forbidden] = times(2, () =>
      createSimulation(projectOf([node('alignment')], { scatter: { count: 200, speed: 50 } })),
    );
    const refusal = vi.spyOn(WebAssembly, 'Instance').mockImplementation(function refuse() {
      throw new WebAssembly.CompileError('Code generation is disallowed by the embedder.');
    });
    forbidden.step(100);
    expect(refusal).toHaveBeenCalledOnce();
    refusal.mockRestore();
    usual.step(100);
    expect(forbidden.agents('us')).toEqual(usual.agents('us'));
  });

  test('compiles nothing when a weight is dragged', () => {
    const simulation = createSimulation(
      projectOf([node('wander'), ...mix({ wander: 1 })], { scatter: { count: 200 } }),
    );
    const compiled = spyOn('Module');
    simulation.step(100);
    expect(compiled).toHaveBeenCalled();
    const instantiated = spyOn('Instance');
    compiled.mockClear();
    for (let weight = 2; weight < 9; weight++) {
      simulation.set('main.wanderWeight.weight', weight);
      simulation.step();
    }
    expect([compiled.mock.calls, instantiated.mock.calls]).toEqual([[], []]);
  });

  test('shares a few memories among many short runs', () => {
    const reserved = spyOn('Memory');
    const worlds = times(300, () => worldOf(drifting(130))).filter((world) => {
      times(30, () => world.step());
      return world.backends.wasm;
    });
    expect(worlds.length).toBeGreaterThan(290);
    expect(reserved.mock.calls.length).toBeLessThanOrEqual(4);
  });

  test('gives the same run when more simulations step by turns than there are memories', () => {
    const [alone, ...others] = times(7, () => createSimulation(crowd(130)));
    for (const steps of [1, 1, 1, 20, 1]) for (const other of others) other.step(steps);
    alone.step(24);
    for (const other of others) expect(other.agents('us')).toEqual(alone.agents('us'));
  });

  test("never detaches a game's arrays, however its own scratch space or another simulation grows", () => {
    const simulation = createSimulation(drifting(500));
    const arrays = simulation.arrays('us');
    const { x } = arrays;
    simulation.step(100);
    simulation.setObstacles(times(9000, (row) => ({ position: [50 * row, -500], radius: 5 })));
    const other = worldOf(drifting(30_000), { backend: 'webassembly' });
    for (const runner of [simulation, other, simulation]) times(70, () => runner.step());
    expect(memorySizeOf(other)).toBeGreaterThan(30_000 * 20 * 8);
    expect(simulation.arrays('us').x).toBe(x);
    expect([...x]).toEqual(simulation.agents('us').map(({ position }) => position[0]));
    x[0] = 1e5;
    simulation.step();
    expect(simulation.agents('us')[0].position[0]).toBeCloseTo(1e5, -1);
  });
});
