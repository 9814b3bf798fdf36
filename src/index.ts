// The library. All that is exported here is promised to keep working, so add to it with care.
export { parseProject } from './graph/open.ts';
export type { Problem } from './graph/problem.ts';
export type { Project, Vector } from './graph/project.ts';
export { serializeProject } from './graph/save.ts';
export { type Agent, createSimulation, type Simulation, type SimulationOptions } from './runtime/simulation.ts';
export type { RecordedInput, UserInput } from './runtime/user-input.ts';
