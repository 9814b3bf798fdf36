import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { planOf } from '../src/compiler/plan-project.ts';
import { createSimulation, parseProject } from '../src/index.ts';
import { World } from '../src/runtime/world.ts';

export const exampleFiles = readdirSync('examples').filter((file) => file.endsWith('.json'));
export const exampleText = (name) => readFileSync(new URL(`../examples/${name}.json`, import.meta.url), 'utf8');
export const example = (name) => structuredClone(parseProject(exampleText(name)).project);

export const from = (source) => ({ from: source.includes('.') ? source : `${source}.force` });
export const at = (position, velocity = [0, 0]) => ({ position, velocity });
export const node = (type, inputs = {}, more = {}) => ({ id: type, type, inputs, ...more });
export const named = (id, type, inputs = {}, more = {}) => ({ id, type, inputs, ...more });

/** The last node drives the Mover. */
export function brainOf(id, nodes) {
  const force = nodes.length > 0 ? { force: from(nodes.at(-1).id) } : {};
  return { id, nodes: [...nodes, named('mover', 'output', force)] };
}

/** Weights and a Sum for `{ nodeId: weight }`. */
export function mix(weights) {
  const scaled = Object.entries(weights).map(([id, weight]) =>
    named(`${id}Weight`, 'weight', { force: from(id), weight }),
  );
  return [...scaled, named('mix', 'sum', { forces: scaled.map(({ id }) => from(id)) })];
}

/** The group "us" runs `nodes`. Each of the `others` runs its own `nodes`, or coasts. */
export function projectOf(nodes, us, scene = {}, others = []) {
  return {
    format: 'scurry',
    version: 1,
    brains: [brainOf('main', nodes), ...others.map((other) => brainOf(`${other.id}Brain`, other.nodes ?? []))],
    scene: {
      ...scene,
      groups: [
        { id: 'us', brain: 'main', ...us },
        ...others.map(({ nodes: _, ...other }) => ({ ...other, brain: `${other.id}Brain` })),
      ],
    },
  };
}

/** Gives the Mover of "us" something to look at. */
export function facing(face, project) {
  project.brains[0].nodes.at(-1).inputs.face = face;
  return { ...project, version: 2 };
}

export const worldOf = (project, options) => new World(planOf(project), options);

export function agentsAfter(steps, project, group = 'us') {
  const simulation = createSimulation(project);
  simulation.step(steps);
  return simulation.agents(group);
}

/** The first agent's steering on the first step. */
export const firstSteering = (...args) => agentsAfter(1, projectOf(...args))[0].steering;

/** For each step, the agents of a group. */
export function history(seconds, project, group = 'us') {
  const simulation = createSimulation(project);
  const states = [];
  while (simulation.time < seconds) {
    simulation.step();
    states.push(simulation.agents(group));
  }
  return states;
}

export const lengthOf = ([x, y]) => Math.hypot(x, y);
export const between = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const degreesOf = ([x, y]) => (Math.atan2(y, x) * 180) / Math.PI;
export const degreesBetween = (a, b) => Math.abs(degreesOf([a[0] * b[0] + a[1] * b[1], a[0] * b[1] - a[1] * b[0]]));
export const average = (values) => values.reduce((total, value) => total + value, 0) / values.length;
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export function expectNear(actual, expected, within = 1e-6) {
  expect(between(actual, expected), `[${actual}] should be [${expected}]`).toBeLessThanOrEqual(within);
}

/** 1 when all head one way, and near 0 when they head every way. */
export function order(agents) {
  return lengthOf([0, 1].map((axis) => average(agents.map(({ heading }) => heading[axis]))));
}

export const STEP_RATES = [30, 60, 240];
/** Property tests draw the same cases on every run. */
export const seeded = (numRuns) => ({ seed: 1999, numRuns });

/** The first agent of a group, after each step. */
export const trackOf = (...args) => history(...args).map(([agent]) => agent);
export const least = (values) => values.reduce((a, b) => Math.min(a, b), Infinity);
export const most = (values) => values.reduce((a, b) => Math.max(a, b), -Infinity);

export function distanceToLine([x, y], [ax, ay], [bx, by]) {
  const share = Math.max(
    0,
    Math.min(1, ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1)),
  );
  return between([x, y], [ax + (bx - ax) * share, ay + (by - ay) * share]);
}

export function distanceToChain(point, { points, closed }) {
  const corners = closed ? [...points, points[0]] : points;
  return least(corners.slice(1).map((end, index) => distanceToLine(point, corners[index], end)));
}

/** A Nearest node that sees the group "them", and a behaviour that takes it as its target. */
export const about = (type, inputs = {}) => [
  node('nearest', { group: 'them' }),
  node(type, { target: from('nearest.target'), ...inputs }),
];

/** Runs a study to its end. */
export function finish(study) {
  let state = study.next();
  while (!state.done) state = study.next();
  return state.value;
}
