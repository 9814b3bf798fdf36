import { withAddress } from '../../src/graph/address/address.ts';
import { withPreset } from '../../src/graph/address/presets.ts';
import { createSimulation } from '../../src/index.ts';
import { trailPlan } from '../../src/replay/trail-plan.ts';
import { recordTrail } from '../../src/replay/trail-recorder.ts';
import { average, between, example, least, lengthOf, most, worldOf } from '../support.ts';

/** `edit` changes the project in place, for what no address can set, such as a wire or a new wall. */
function edited(id, { set = {}, preset, edit }) {
  const base = preset ? withPreset(example(id), preset) : example(id);
  edit?.(base);
  return Object.entries(set).reduce((project, setting) => withAddress(project, ...setting), base);
}

/** Ten times a second, each group's agents, by the group's id. */
export function play(id, seconds, { replay, ...changes } = {}) {
  const project = edited(id, changes);
  const simulation = createSimulation(project, { replay });
  const moments = [];
  while (simulation.time < seconds) {
    simulation.step((project.scene.stepsPerSecond ?? 60) / 10);
    moments.push(Object.fromEntries(project.scene.groups.map((group) => [group.id, simulation.agents(group.id)])));
  }
  return moments;
}

/** What the line under the preview reports in Trail mode. */
export function outcomeOf(id, changes = {}) {
  const project = edited(id, changes);
  return recordTrail(worldOf(project), trailPlan(project, 0)).outcome;
}

export const nodeOf = (project, id) => project.brains.flatMap(({ nodes }) => nodes).find((node) => node.id === id);
export const muting = (...addresses) => ({
  set: Object.fromEntries(addresses.map((address) => [`${address}.muted`, true])),
});
export const speedsOf = (agents) => agents.map(({ velocity }) => lengthOf(velocity));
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
/** How far past a goal it gets, on the line from where it started. */
export const overshoot = (places, goal) =>
  most(places.map((place) => dot(offset(goal, place), offset(places[0], goal)) / between(places[0], goal)));
export const spread = (places) => most(places.map((place) => between(place, places[0])));
export const turning = (moments, group) =>
  average(moments.slice(1).map((moment, index) => between(moment[group][0].heading, moments[index][group][0].heading)));
/** How far an agent is from a slot that is given as ahead and right of a leader. */
export function missOfSlot(agent, { position, heading }, slot) {
  const away = offset(position, agent.position);
  return between([dot(away, heading), dot(away, [-heading[1], heading[0]])], slot);
}

/** Awkward places for the cheese, in the two rooms that Follow field and lesson 3 share. */
export const CORNERS_AND_NOOKS = [
  [560, 70],
  [630, 350],
  [10, 350],
  [270, 130],
  [328, 60],
  [310, 160],
];
