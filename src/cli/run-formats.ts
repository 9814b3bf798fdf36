// Each format runs the world and yields its text in pieces, so that a long run is never held in memory.
import type { Project } from '../graph/project.ts';
import { withCommas } from '../graph/wording.ts';
import { recordTrail } from '../lab/trail-recorder.ts';
import { trailSvg } from '../lab/trail-svg.ts';
import { agentsOf } from '../runtime/simulation.ts';
import type { World } from '../runtime/world.ts';

export type RunFormat = (world: World, steps: number, project: Project) => Iterable<string>;

const CSV_ROWS_PER_PIECE = 1000;

function* endState(world: World, steps: number): Generator<string> {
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

/** A group's id starts with a letter and holds no comma or quote, so it is always plain text to a spreadsheet. */
function* csvRows({ groupRows, tables: { agents }, time }: World): Generator<string> {
  const columns = [agents.x, agents.y, agents.velocityX, agents.velocityY, agents.contacts];
  for (const { id, first, end } of groupRows) {
    for (let row = first; row < end; row++)
      yield `${time},${id},${row - first},${columns.map((column) => column[row])}\n`;
  }
}

function* trajectories(world: World, steps: number): Generator<string> {
  let piece = ['time,group,agent,x,y,vx,vy,contacts\n'];
  for (let step = 0; step <= steps; step++) {
    if (step > 0) world.step();
    for (const row of csvRows(world)) {
      if (piece.push(row) < CSV_ROWS_PER_PIECE) continue;
      yield piece.join('');
      piece = [];
    }
  }
  yield piece.join('');
}

function* picture(world: World, steps: number, project: Project): Generator<string> {
  const trail = recordTrail(world, { seconds: steps / world.scene.stepsPerSecond, group: 0 });
  const all = world.tables.agents.x.length;
  if (trail.agents < all)
    console.error(`The picture shows ${withCommas(trail.agents)} of the ${withCommas(all)} agents.`);
  yield trailSvg(project.name ?? 'Scurry run', world.scene, trail);
}

export const runFormats = { json: endState, csv: trajectories, svg: picture } satisfies Record<string, RunFormat>;
