// Which of a group's agents think in a step, and in what order. No result depends on the order.
import { grown, type Int } from '../subset.ts';
import type { AgentTable } from '../tables.ts';
import { buildGrid, Grid } from './grid.ts';
import { addMembers, clearMembers, Members } from './members.ts';

/** Fewer fit in the processor's cache in any order. */
const FEWEST_SORTED: Int = 200;
/** In steps. Agents move little meanwhile, and an order that is out of date is only slower. */
const SORTING_PAUSE: Int = 16;
/** In radii of an agent. */
const LINE_HEIGHT = 7;

export class Turns {
  /** The rows that think in this step. */
  due: Int32Array = new Int32Array(0);
  members = new Members();
  grid = new Grid();
  /** The rows that `due` has in a sorted order. */
  first: Int = 0;
  count: Int = 0;
  /** The steps until the agents are sorted again. */
  pause: Int = 0;
}

/** Turns go by serial number, so that nobody's depends on who else comes or goes. */
export function isTurnOf(serial: number, steps: number, stride: number): boolean {
  const rounds = (serial - steps) / stride;
  return rounds === Math.floor(rounds);
}

/** Every so many steps an agent thinks. All think on the first. */
export function strideAt(steps: number, thinkEvery: number): number {
  return steps > 0 && thinkEvery > 1 ? thinkEvery : 1;
}

/** How many steps ago the agents that think now last did. */
export function stepsSinceThink(steps: number, stride: number): number {
  return steps > 0 && steps < stride ? steps : stride;
}

/** Lists in `due` the rows whose turn it is, and gives their number. */
export function listTurns(turns: Turns, agents: AgentTable, first: Int, end: Int, steps: number, stride: number): Int {
  const isStillSorted = stride === 1 && turns.pause > 0 && turns.count === end - first && turns.first === first;
  if (isStillSorted) return turns.count;
  turns.pause = 0;
  turns.due = grown(turns.due, end - first);
  const { due } = turns;
  const { serial } = agents;
  let count: Int = 0;
  for (let row = first; row < end; row++) {
    due[count] = row;
    count += +(stride === 1 || isTurnOf(serial[row]!, steps, stride));
  }
  return count;
}

/** When all of a large group think, near agents are put in a row, so that each finds the last one's neighbours in the cache. */
export function orderTurns(
  turns: Turns,
  agents: AgentTable,
  count: Int,
  stride: number,
  radius: number,
  periodX: number,
  periodY: number,
): void {
  if (stride > 1 || count < FEWEST_SORTED) return;
  const { due, members, grid } = turns;
  turns.pause--;
  if (turns.pause >= 0) return;
  turns.pause = SORTING_PAUSE;
  turns.first = due[0]!;
  turns.count = count;
  clearMembers(members, periodX, periodY);
  addMembers(members, due[0]!, due[0]! + count);
  grid.cellSize = radius * LINE_HEIGHT;
  buildGrid(grid, members, agents.x, agents.y);
  const { sortedRows } = grid;
  for (let turn = 0; turn < count; turn++) due[turn] = sortedRows[turn]!;
}
