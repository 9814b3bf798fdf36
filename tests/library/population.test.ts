// Agents that come and go: against a plain model, and in the ways that rows could get mixed up.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSimulation } from '../../src/index.ts';
import { RowChange } from '../../src/runtime/population/row-change.ts';
import { at, example, from, named, node, projectOf, times } from '../support.ts';

const GROUPS = ['us', 'them'];
const THINK_EVERY = { us: 3, them: 1 };
/** A power of two, so that the model's sums are exact. */
const DT = 1 / 64;

/** Agents that coast, and whose brains count seconds and report a parameter. */
function coastingProject() {
  const nodes = [
    named('clock', 'timer'),
    named('age', 'signal', { value: from('clock.seconds') }),
    named('mood', 'parameter', { value: 1, max: 100 }),
    named('felt', 'signal', { value: from('mood.value') }),
  ];
  const project = projectOf([], {}, { stepsPerSecond: 64 });
  const body = { brain: 'main', maxSpeed: 1e4, agents: times(4, (index) => at([index, 0], [64, 0])) };
  const groups = GROUPS.map((id) => ({ id, ...body, thinkEvery: THINK_EVERY[id] }));
  return {
    ...project,
    brains: [{ id: 'main', nodes: [...nodes, node('output')] }],
    scene: { ...project.scene, groups },
  };
}

/** The same run, as a list of objects. */
class Model {
  constructor(simulation) {
    const starters = GROUPS.flatMap((group) =>
      simulation.handles(group).map((handle, serial) => ({ handle, group, serial, x: serial, speed: 64, felt: 0 })),
    );
    this.state = { steps: 0, mood: 1, serials: { us: 4, them: 4 }, agents: starters };
  }

  think() {
    const { steps, agents, mood } = this.state;
    for (const agent of agents) {
      const stride = steps === 0 ? 1 : THINK_EVERY[agent.group];
      if (agent.serial % stride === steps % stride) agent.felt = agent.ownMood ?? mood;
    }
    this.state.steps++;
  }
}

const pick = (list, choice) => list[choice % list.length];

/** Each does the same to the simulation and to the model. */
const COMMANDS = {
  add(simulation, { state }, choice) {
    const group = pick(GROUPS, choice);
    const handle = simulation.add(group, [choice, 0], [128, 0]);
    state.agents.push({ handle, group, serial: state.serials[group]++, x: choice, speed: 128, felt: 0 });
  },
  remove(simulation, { state }, choice) {
    const agent = pick(state.agents, choice);
    if (!agent) return;
    simulation.remove(agent.handle);
    state.agents.splice(state.agents.indexOf(agent), 1);
    expect(simulation.has(agent.handle)).toBe(false);
  },
  set(simulation, { state }, choice) {
    simulation.set('main.mood', choice);
    state.mood = choice;
  },
  setOwn(simulation, { state }, choice) {
    const agent = pick(state.agents, choice);
    if (!agent) return;
    simulation.setOwnParameter(agent.handle, 'mood', choice);
    agent.ownMood = choice;
  },
  write(simulation, { state }, choice, { arrays }) {
    const handles = simulation.handles('them');
    if (handles.length === 0) return;
    arrays.x[choice % handles.length] = -choice;
    state.agents.find(({ handle }) => handle === pick(handles, choice)).x = -choice;
  },
  step(simulation, model) {
    simulation.step();
    model.think();
    for (const agent of model.state.agents) agent.x += agent.speed * DT;
  },
  steer(simulation, model) {
    simulation.steer(DT);
    model.think();
  },
  snapshot(simulation, { state }, _, { snapshots }) {
    snapshots.push([simulation.snapshot(), structuredClone(state)]);
  },
  restore(simulation, model, choice, { snapshots }) {
    if (snapshots.length === 0) return;
    const [snapshot, state] = pick(snapshots, choice);
    simulation.restore(snapshot);
    model.state = structuredClone(state);
  },
  compare(simulation, { state }, _, { arrays }) {
    for (const group of GROUPS) {
      const agents = simulation.agents(group);
      const seen = simulation
        .handles(group)
        .map((handle, at) => [handle, agents[at].position[0], agents[at].signals.felt]);
      const members = state.agents.filter((agent) => agent.group === group);
      expect(seen).toEqual(members.map(({ handle, x, felt }) => [handle, x + 0, felt]));
    }
    expect([...arrays.x].map((x) => x + 0)).toEqual(simulation.agents('them').map(({ position }) => position[0]));
    expect(simulation.time).toBe(state.steps * DT);
  },
};

test('any sequence of calls leaves the agents that a plain model has', () => {
  const command = fc.tuple(fc.constantFrom(...Object.keys(COMMANDS)), fc.nat(100));
  fc.assert(
    fc.property(fc.array(command, { maxLength: 60, size: 'max' }), (commands) => {
      const simulation = createSimulation(coastingProject());
      const model = new Model(simulation);
      const kept = { arrays: simulation.arrays('them'), snapshots: [] };
      for (const [name, choice] of [...commands, ['step'], ['compare']])
        COMMANDS[name](simulation, model, choice, kept);
    }),
    { seed: 15, numRuns: 200 },
  );
});

test('a column keeps the values of those who stay, in their order', () => {
  const group = fc.record({ stays: fc.array(fc.boolean(), { maxLength: 8 }), added: fc.nat(3) });
  fc.assert(
    fc.property(fc.array(group, { maxLength: 4 }), (groups) => {
      let row = 0;
      const wanted = groups.flatMap(({ stays, added }) => [
        ...stays.map(() => row++).filter((_, index) => stays[index]),
        ...times(added, () => -1),
      ]);
      const change = new RowChange(
        groups.map(({ stays, added }) => ({
          size: stays.length,
          removed: [...stays.keys()].filter((index) => !stays[index]),
          added,
        })),
      );
      const rows = times(row, (index) => index);
      expect([...change.applyTo(Float64Array.from(rows), -1)]).toEqual(wanted);
      const rowsBefore = new Int32Array(change.count);
      change.listRowsBefore(rowsBefore);
      expect([...rowsBefore]).toEqual(wanted);
    }),
    { seed: 15 },
  );
});

test('removing agents costs no other its turn to think', () => {
  const simulation = createSimulation(coastingProject());
  for (let round = 0; round < 30; round++) simulation.add('us', [0, 0]);
  const handles = simulation.handles('us');
  for (const handle of handles.slice(0, -1)) {
    simulation.step();
    simulation.remove(handle);
  }
  expect(simulation.time - simulation.signal(handles.at(-1), 'age')).toBeLessThanOrEqual(3 * DT);
});

test.each(['queue', 'flock', 'kitchen'])('in %s, an agent that comes and goes far away moves no other', (name) => {
  const project = example(name);
  const scene = {
    ...project.scene,
    edges: 'open',
    groups: [{ id: 'visitors', brain: 'idle' }, ...project.scene.groups],
  };
  const brains = [...project.brains, { id: 'idle', nodes: [node('output')] }];
  const [plain, visited] = times(2, () => createSimulation({ ...project, brains, scene }));
  const visitors = [];
  for (let step = 0; step < 240; step++) {
    if (step % 3 === 2) visited.remove(visitors.shift());
    else visitors.push(visited.add('visitors', [1e6, 1e6]));
    for (const simulation of [plain, visited]) simulation.step();
  }
  for (const { id } of project.scene.groups) expect(visited.agents(id)).toEqual(plain.agents(id));
});

test('an agent may be given a path, and be removed, before it ever has a row', () => {
  const scene = {
    paths: [
      {
        id: 'way',
        points: [
          [0, 0],
          [9, 0],
        ],
      },
    ],
  };
  const simulation = createSimulation(projectOf([node('follow-path', { path: 'way' })], {}, scene));
  const handle = simulation.add('us', [0, 0]);
  simulation.setOwnPath(handle, 'way', [
    [0, 0],
    [0, 9],
  ]);
  simulation.remove(handle);
  simulation.step();
  expect(simulation.handles('us')).toEqual([]);
});
