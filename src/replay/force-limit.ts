import type { World } from '../runtime/world.ts';

/** A force that a behaviour has cut to the limit can fall a rounding short of it. */
const AT_LIMIT = 1 - 1e-9;

/** Counts, for each group, how often its agents ask for their max force or more. */
export class ForceLimitCount {
  private readonly steps: number[] = [];
  private readonly stepsAtLimit: number[] = [];

  note({ scene, groupRows, tables: { agents } }: World): void {
    for (const [group, { first, end }] of groupRows.entries()) {
      const limit = AT_LIMIT * scene.groups[group]!.maxForce ** 2;
      let atLimit = 0;
      for (let row = first; row < end; row++) {
        const squared = agents.steeringX[row]! ** 2 + agents.steeringY[row]! ** 2;
        if (squared > 0 && squared >= limit) atLimit++;
      }
      this.steps[group] = (this.steps[group] ?? 0) + end - first;
      this.stepsAtLimit[group] = (this.stepsAtLimit[group] ?? 0) + atLimit;
    }
  }

  /** For each group, from 0 to 1, together with an earlier count. Undefined for a group that has taken no step. */
  shares(earlier = new ForceLimitCount()): (number | undefined)[] {
    return this.steps.map((own, group) => {
      const steps = own + (earlier.steps[group] ?? 0);
      return steps > 0 ? (this.stepsAtLimit[group]! + (earlier.stepsAtLimit[group] ?? 0)) / steps : undefined;
    });
  }
}
