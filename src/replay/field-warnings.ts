import type { Table } from '../expr/tables.ts';
import type { Problem } from '../graph/model/problem.ts';
import { listNear, NearCells } from '../kernels/fields/cells.ts';
import { hasWallBetween, isFreeCell } from '../kernels/fields/terrain.ts';
import type { Vector } from '../math/vector.ts';
import type { RunningField } from '../runtime/flow-fields.ts';
import type { World } from '../runtime/world.ts';
import { cellAt, centreOf } from '../scene/field-grid.ts';
import { quote, withCommas } from '../values/wording.ts';

/** An agent that starts right beside a surface has a way if a free cell near it, on its side, has one. */
function hasWay({ grid, flow, fill }: RunningField, walls: Table<'walls'>, place: Vector): boolean {
  const { terrain } = fill!;
  const own = cellAt(grid, ...place);
  if (isFreeCell(terrain, own)) return flow.distance[own]! < Infinity;
  const [near, centre] = [new NearCells(), centreOf(grid, own)];
  const count = listNear(near, grid, ...centre, ...centre, terrain.straightReach);
  return near.cells
    .subarray(0, count)
    .some(
      (index) =>
        isFreeCell(terrain, index) &&
        flow.distance[index]! < Infinity &&
        !hasWallBetween(walls, ...place, ...centreOf(grid, index)),
    );
}

function warningFor({ groupRows, tables: { agents, walls } }: World, running: RunningField): string | undefined {
  const { field, followers, flow } = running;
  const subject = `The field ${quote(field.id)} finds no way to ${quote(field.target)}`;
  if (flow.distance.every((distance) => distance === Infinity))
    return `${subject}: there is no room for a body anywhere.`;
  for (const { id, first, end } of followers.map((group) => groupRows[group]!)) {
    let cutOff = 0;
    for (let row = first; row < end; row++) cutOff += Number(!hasWay(running, walls, [agents.x[row]!, agents.y[row]!]));
    const who = cutOff === end - first ? quote(id) : `${withCommas(cutOff)} of ${quote(id)}`;
    if (cutOff > 0)
      return `${subject} for ${who}: it is walled off, or they are shut in, or every gap is narrower than a body and one cell.`;
  }
  return undefined;
}

const known = new WeakMap<RunningField, string | undefined>();

/** One for each filled field whose goal some of its followers could not reach when it was filled. */
export function fieldWarnings(world: World): string[] {
  return world.fields.running.flatMap((running) => {
    if (running.fill && !known.has(running)) known.set(running, warningFor(world, running));
    return known.get(running) ?? [];
  });
}

export function fieldProblems(world: World): Problem[] {
  return fieldWarnings(world).map((message) => ({ severity: 'warning', message, path: ['scene', 'fields'] }));
}
