// Each format runs the world and yields its text in pieces, so that a long run is never held in memory.

import { trailSvg } from '../drawing/trail-svg.ts';
import { agentsOf } from '../library/agents.ts';
import type { ProjectWorld } from '../replay/project-world.ts';
import { plainRun, recordTrail } from '../replay/trail-recorder.ts';
import { trajectories } from '../replay/trajectories.ts';
import { withCommas } from '../values/wording.ts';

type RunFormat = (world: ProjectWorld, steps: number) => Iterable<string>;

function* endState(world: ProjectWorld, steps: number): Generator<string> {
  while (world.steps < steps) world.step();
  yield `{\n  "time": ${world.time},\n  "groups": {`;
  for (const [group, { id }] of world.groupRows.entries()) {
    yield `${group > 0 ? ',' : ''}\n    ${JSON.stringify(id)}: [`;
    const agents = agentsOf(world, id);
    for (const [index, agent] of agents.entries()) yield `${index > 0 ? ',' : ''}\n      ${JSON.stringify(agent)}`;
    yield agents.length > 0 ? '\n    ]' : ']';
  }
  yield '\n  }\n}\n';
}

function csv(world: ProjectWorld, steps: number): Iterable<string> {
  return trajectories(plainRun(world), steps);
}

function* picture(world: ProjectWorld, steps: number): Generator<string> {
  const trail = recordTrail(world, { seconds: steps / world.scene.stepsPerSecond, groups: [] });
  const { everyone, undrawn } = trail;
  if (undrawn > 0)
    console.error(`The picture shows ${withCommas(everyone - undrawn)} of the ${withCommas(everyone)} agents.`);
  yield trailSvg(world.plan.project.name ?? 'Scurry run', world.scene, trail);
}

export const runFormats = { json: endState, csv, svg: picture } satisfies Record<string, RunFormat>;
