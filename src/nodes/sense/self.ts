import { defineNode } from '../define-node.ts';

export const selfMotion = defineNode({
  type: 'self',
  title: 'Self',
  icon: 'User',
  category: 'sense',
  synonyms: ['me', 'position', 'velocity', 'speed', 'heading'],
  summary: 'Where the agent is, and how it is moving.',
  formula: 'As they are at the start of the step.',
  inputs: {},
  outputs: { position: 'vector', velocity: 'vector', speed: 'number', heading: 'vector', side: 'vector' },
  build: (_inputs, { position, velocity, speed, heading, side }) => ({ position, velocity, speed, heading, side }),
});

export const body = defineNode({
  type: 'body',
  title: 'Body',
  icon: 'PersonStanding',
  category: 'sense',
  synonyms: ['self', 'limits', 'max speed', 'mass', 'index'],
  summary: "The agent's limits, and its number in its group.",
  formula: "Its group's values. `index` counts from 0.",
  inputs: {},
  outputs: { maxSpeed: 'number', maxForce: 'number', mass: 'number', radius: 'number', index: 'number' },
  build: (_inputs, { maxSpeed, maxForce, mass, radius, index }) => ({ maxSpeed, maxForce, mass, radius, index }),
});

export const touching = defineNode({
  type: 'touching',
  title: 'Touching',
  icon: 'Hand',
  category: 'sense',
  synonyms: ['contact', 'collision', 'bump'],
  summary: 'Whether the agent is against an obstacle, a wall or another solid agent.',
  formula: 'As at the end of the last step. `contacts` is how often it has come into contact so far.',
  inputs: {},
  outputs: { touching: 'boolean', contacts: 'number' },
  build: (_inputs, self) => ({ touching: self.isTouching, contacts: self.contacts }),
});

export const time = defineNode({
  type: 'time',
  title: 'Time',
  icon: 'Clock',
  category: 'sense',
  synonyms: ['clock', 'seconds', 'delta time', 'dt'],
  summary: 'The seconds since the run began, and since the agent last thought.',
  formula: '`sinceThink` is one step on the first think.',
  inputs: {},
  outputs: { time: 'number', sinceThink: 'number' },
  build: (_inputs, self) => ({ time: self.time, sinceThink: self.dt }),
});
