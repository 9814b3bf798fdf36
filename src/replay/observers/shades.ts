// A shade is a small number that stands for the colour of one point of a trail.

import { sharesAlone } from '../../compiler/probe/views.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import { stateTint, TINTS, tintsOf } from '../../graph/model/tints.ts';
import { linked } from '../../graph/subgraphs/link.ts';
import { lengthOf, type Vector } from '../../math/vector.ts';
import type { BrainPlan } from '../../plan/plan.ts';
import type { Handle } from '../../runtime/population/population.ts';
import { stateIn } from '../../runtime/states.ts';
import type { DrawnAgents } from '../drawn-agents.ts';
import { brainOf, type ProjectWorld } from '../project-world.ts';
import { Probe } from './probe.ts';

export type Colouring = 'group' | 'behaviour' | 'state' | 'speed';

/** The shades under this one are the tints of behaviours or states, and those over it are bands of speed, from rest to the most. */
export const NO_BEHAVIOUR = TINTS;
export const SPEED_BANDS = 8;

export function speedShade(band: number): number {
  return NO_BEHAVIOUR + 1 + band;
}

/** The node with the largest share, if any has one. */
function dominant(shares: ReadonlyMap<string, Vector>): string | undefined {
  let winner: string | undefined;
  let largest = 0;
  for (const [id, share] of shares) {
    if (lengthOf(share) > largest) [winner, largest] = [id, lengthOf(share)];
  }
  return winner;
}

/** Keeps the present shade of each of some agents. */
export class ShadeObserver {
  shades: Uint8Array;
  private readonly world: ProjectWorld;
  private readonly agents: Pick<DrawnAgents, 'rows'>;
  /** Whom the shades are of. */
  private rows?: Int32Array;
  private handles: Handle[] = [];
  private readonly colouring: Colouring;
  private readonly probe?: Probe<ReturnType<typeof sharesAlone.of>>;
  private readonly tints = new WeakMap<BrainPlan, ReadonlyMap<string, number>>();

  constructor(world: ProjectWorld, agents: Pick<DrawnAgents, 'rows'>, colouring: Exclude<Colouring, 'group'>) {
    this.world = world;
    this.agents = agents;
    this.colouring = colouring;
    this.shades = new Uint8Array(agents.rows.length).fill(NO_BEHAVIOUR);
    this.probe = colouring === 'behaviour' ? new Probe(world, sharesAlone) : undefined;
  }

  note(): void {
    const { rows } = this.agents;
    if (rows !== this.rows) this.followRows(rows);
    for (const [index, row] of rows.entries()) {
      if (row < 0) continue;
      const shares = this.probe?.read(row);
      if (shares) this.shades[index] = this.tintsFor(row).get(dominant(shares) ?? '') ?? NO_BEHAVIOUR;
      else if (!this.probe) this.shades[index] = this.colouring === 'state' ? this.ofState(row) : this.ofSpeed(row);
    }
  }

  /** A behaviour's shade holds until the agent next thinks, so it must move with the agent. */
  private followRows(rows: Int32Array): void {
    const before = new Map(this.handles.map((handle, index) => [handle, this.shades[index]!]));
    this.rows = rows;
    this.handles = Array.from(rows, (row) => (row < 0 ? 0 : this.world.population.handleAt(row)));
    this.shades = Uint8Array.from(this.handles, (handle) => before.get(handle) ?? NO_BEHAVIOUR);
  }

  private tintsFor(row: number): ReadonlyMap<string, number> {
    const group = this.world.groups[this.world.tables.agents.group[row]!]!;
    const { brain } = group;
    const tints =
      this.tints.get(brain) ??
      tintsOf(
        BrainGraph.of(
          linked(this.world.plan.project).brains!.find(({ id }) => id === brain.id) ?? brainOf(this.world, group),
        ),
      );
    this.tints.set(brain, tints);
    return tints;
  }

  private ofState(row: number): number {
    const group = this.world.groups[this.world.tables.agents.group[row]!]!;
    const { outermost } = group.brain;
    return outermost ? stateTint(stateIn(group, outermost, row - group.first)) : NO_BEHAVIOUR;
  }

  private ofSpeed(row: number): number {
    const { agents, groups } = this.world.tables;
    const share = lengthOf([agents.velocityX[row]!, agents.velocityY[row]!]) / groups.maxSpeed[agents.group[row]!]!;
    return speedShade(Math.min(SPEED_BANDS - 1, Math.floor((share || 0) * SPEED_BANDS)));
  }
}
