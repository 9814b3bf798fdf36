// Settles who leaves and who is caught, from what the thinks of a step have left in their memories.
import type { ClaimPart } from '../../expr/state/fate.ts';
import { clearFates, Fates, hasWonClaim, noteClaim, noteLeaving } from '../../kernels/life/fates.ts';
import { claimMemories, leavingMemories } from '../../plan/node-memories.ts';
import type { Plan } from '../../plan/plan.ts';
import type { RunningGroup } from '../running-group.ts';
import type { World } from '../world.ts';

/** The names of one brain's memories. */
interface Removers {
  readonly leavings: readonly string[];
  readonly claims: readonly Readonly<Record<ClaimPart, string>>[];
}

export class Departures {
  readonly fates = new Fates();
  /** For each group. */
  private removers: readonly Removers[] = [];

  followPlan({ brains }: Plan): void {
    this.removers = brains.map((brain) => ({ leavings: leavingMemories(brain), claims: claimMemories(brain) }));
  }

  /** Marks those who go in `fates`, and tells each catcher. No row moves. */
  settle(world: World): void {
    const { groups, tables } = world;
    clearFates(this.fates, tables.agents.x.length);
    for (const group of groups) this.noteFates(group);
    if (this.fates.goneCount === 0) return;
    for (const group of groups) this.answerClaims(group);
    world.memoryEdits++;
  }

  private noteFates({ memories, first, end, binding }: RunningGroup): void {
    const { leavings, claims } = this.removers[binding.group]!;
    for (const name of leavings) {
      const leaves = memories.get(name)!;
      for (let row = first; row < end; row++) if (leaves[row - first]! > 0) noteLeaving(this.fates, row);
    }
    for (const names of claims) {
      const [claim, gap] = [memories.get(names.claim)!, memories.get(names.gap)!];
      for (let row = first; row < end; row++)
        if (claim[row - first]! > 0) noteClaim(this.fates, row, claim[row - first]!, gap[row - first]!);
    }
  }

  /** A claim names a row, so it must not outlast its step. */
  private answerClaims({ memories, first, end, binding }: RunningGroup): void {
    for (const names of this.removers[binding.group]!.claims) {
      const [claim, won] = [memories.get(names.claim)!, memories.get(names.won)!];
      for (let row = first; row < end; row++) {
        if (claim[row - first] === 0) continue;
        if (hasWonClaim(this.fates, row, claim[row - first]!)) won[row - first] = 1;
        claim[row - first] = 0;
      }
    }
  }
}
