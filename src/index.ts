// The library. All that is exported here is promised to keep working, so add to it with care.
export { parseProject } from './graph/file/open.ts';
export { serializeProject } from './graph/file/save.ts';
export type { Problem } from './graph/model/problem.ts';
export type { Project } from './graph/model/project.ts';
export { type NodeModule, registerNodes } from './graph/model/register-nodes.ts';
export type { Agent } from './library/agents.ts';
export { createSimulation } from './library/create-simulation.ts';
export type { AgentEvent } from './library/events.ts';
export type { GroupArrays } from './library/group-arrays.ts';
export type { ContactEvent, Simulation, SimulationOptions, SimulationSnapshot } from './library/simulation.ts';
export type { Vector } from './math/vector.ts';
export { defineNode } from './nodes/define-node.ts';
export { expr, input } from './nodes/toolkit.ts';
export type { Handle } from './runtime/population/population.ts';
export type { RecordedInput, UserInput } from './runtime/user-input.ts';
