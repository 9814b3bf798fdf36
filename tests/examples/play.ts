import { withAddress } from '../../src/graph/address.ts';
import { withPreset } from '../../src/graph/presets.ts';
import { createSimulation } from '../../src/index.ts';
import { between, example, least } from '../support.ts';

/** Ten times a second, each group's agents, by the group's id. */
export function play(id, seconds, { set = {}, preset, replay } = {}) {
  const base = preset ? withPreset(example(id), preset) : example(id);
  const project = Object.entries(set).reduce((edited, setting) => withAddress(edited, ...setting), base);
  const simulation = createSimulation(project, { replay });
  const moments = [];
  while (simulation.time < seconds) {
    simulation.step((project.scene.stepsPerSecond ?? 60) / 10);
    moments.push(Object.fromEntries(project.scene.groups.map((group) => [group.id, simulation.agents(group.id)])));
  }
  return moments;
}

export const placesOf = (moments, group) => moments.map((moment) => moment[group][0].position);
export const contactsAtEnd = (moments) =>
  Object.values(moments.at(-1))
    .flat()
    .reduce((total, { contacts }) => total + contacts, 0);
export const roomOf = (agents) =>
  agents.map((agent) =>
    least(agents.filter((other) => other !== agent).map((other) => between(agent.position, other.position))),
  );
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
export const offset = (start, end) => [end[0] - start[0], end[1] - start[1]];
/** Each pair is the second at which the keys change, and their direction. */
export const pressing = (...presses) => presses.map(([second, keys]) => ({ step: second * 60, keys }));
