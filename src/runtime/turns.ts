import type { Table } from '../expr/tables.ts';
import type { Wrap } from '../math/wrap.ts';
import { type GroupRows, rowsIn } from './population/population.ts';
import { resized } from './population/row-change.ts';
import type { RunningGroup } from './running-group.ts';
import { Grid } from './search/grid.ts';

/** Fewer fit in the processor's cache in any order. */
const FEWEST_SORTED = 200;
/** In steps. Agents move little meanwhile, and an order that is out of date is only slower. */
const SORTING_PAUSE = 16;
/** In radii of an agent. */
const LINE_HEIGHT = 7;

/** Turns go by serial number, so that nobody's depends on who else comes or goes. */
export function isTurnOf(serial: number, step: number, stride: number): boolean {
  return Number.isInteger((serial - step) / stride);
}

/** Which of a group's agents think in a step, and in what order. No result depends on the order. */
export class Turns {
  private readonly agents: Table<'agents'>;
  private readonly wrap: Wrap;
  private due: Int32Array = new Int32Array(0);
  private members: Int32Array = new Int32Array(0);
  private grid?: Grid;
  private pause = 0;

  constructor(agents: Table<'agents'>, wrap: Wrap) {
    this.agents = agents;
    this.wrap = wrap;
  }

  /** Call when rows have moved. */
  invalidate(): void {
    this.pause = 0;
  }

  /** Runs a group's brain for each agent whose turn it is, which is one in every `stride`. */
  run(group: RunningGroup, step: number, stride: number): void {
    const { think, binding, first, end } = group;
    const isSorted = binding.searches.length > 0 && end - first >= FEWEST_SORTED;
    if (stride > 1) think(binding, 0, this.listDue(group, step, stride), this.due);
    else if (isSorted) think(binding, 0, end - first, this.byPlace(group));
    else think(binding, first, end, undefined);
  }

  private listDue({ first, end }: GroupRows, step: number, stride: number): number {
    const { serial } = this.agents;
    const due = resized(this.due, end - first);
    let count = 0;
    for (let row = first; row < end; row++) if (isTurnOf(serial[row]!, step, stride)) due[count++] = row;
    this.due = due;
    return count;
  }

  /** Agents that are near each other think one after another, so that each finds the last one's neighbours in the cache. */
  private byPlace(group: RunningGroup): Int32Array {
    this.grid ??= new Grid(this.agents, this.members, this.wrap);
    if (this.pause-- > 0) return this.grid.sortedRows;
    const { tables, group: index } = group.binding;
    this.pause = SORTING_PAUSE;
    this.members = rowsIn([group], this.members);
    this.grid.setMembers(this.members);
    this.grid.cellSize = tables.groups.radius[index]! * LINE_HEIGHT;
    this.grid.build();
    return this.grid.sortedRows;
  }
}
